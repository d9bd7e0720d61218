"""The words for what is on a card. Each list starts with the English, then the Japanese."""

COLUMNS = {
    "color": ("color", "色", "colour", "カラー", "colors", "colours"),
    "kind": ("kind", "種類", "type", "種別", "タイプ"),
    "head": ("head", "頭", "頭部", "ヘッド", "heads"),
    "body": ("body", "胴体", "胴", "ボディ", "bodies", "torso"),
    "arm": ("arm", "アーム", "腕", "arms"),
    "tire": ("tire", "タイヤ", "tyre", "tires", "tyres", "wheel"),
    "count": ("count", "枚数", "copies", "quantity", "qty", "数", "数量"),
}
COLORS = {
    "r": ("red", "赤", "r", "赤色", "あか", "レッド"),
    "b": ("blue", "青", "b", "青色", "あお", "ブルー"),
    "g": ("green", "緑", "g", "緑色", "みどり", "グリーン"),
    "y": ("yellow", "黄", "y", "黄色", "きいろ", "イエロー"),
}
SHADES = {
    "red": ("red", "赤"),
    "blue": ("blue", "青"),
    "green": ("green", "緑"),
    "yellow": ("yellow", "黄"),
    "orange": ("orange", "オレンジ"),
    "pink": ("pink", "ピンク"),
    "purple": ("purple", "紫"),
    "sky": ("light blue", "水色"),
    "teal": ("teal", "青緑"),
    "lime": ("light green", "黄緑"),
    "brown": ("brown", "茶"),
    "grey": ("grey", "灰色", "gray"),
    "black": ("black", "黒"),
    "white": ("white", "白"),
}
"""What a colour can be drawn in, by the id that is stored."""
SHADE_NOTE = ("# drawn in", "# 表示色")
"""Begins the row that gives a colour its shade. Versions without shades skip it as a comment."""
KINDS = {
    "": ("part", "パーツ", "parts", "ロボットパーツ", "部品", ""),
    "E": ("engineer", "エンジニア", "engineers", "スパナ"),
    "W": ("workbench", "作業台", "workbenches", "work bench", "ワークベンチ"),
}
"""Keyed by the kind's letter in a card's notation. A part card has no such letter."""
TOTALS = ("total", "合計", "totals", "sum", "計", "総計")
"""A row with one of these is the spreadsheet's own sum, not a card."""
BLANKS = ("", "-", "ー", "なし")
