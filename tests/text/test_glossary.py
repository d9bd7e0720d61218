"""One term for each thing, one spelling for each word, and one way to space and punctuate."""

import re
from pathlib import Path

import pytest

from tests.text.test_catalogue import CATALOGUE

ROOT = Path(__file__).parents[2]
DOCS = [
    line
    for path in (ROOT / "README.ja.md", *(ROOT / "docs").glob("*.ja.md"))
    for line in path.read_text("utf-8").splitlines()
]

TERMS = {
    r"[Ww]orkshop": "ワークショップ",
    r"[Ss]torage": "ストレージ",
    r"\b[Dd]isplay\b": "ディスプレイ",
    r"[Ww]orkbench": "作業台",
    r"\brobots?\b": "ロボット",
    r"[Vv]ictory point": "勝利点",
    r"Round score": "ラウンドスコア",
    r"\b[Ss]crap": "裏向き",
    r"[Ss]kirmish\b": "スカーミッシュ",
    r"[Ss]elf-hit": "自軍の被害",
    r"[Ii]ntercept": "迎撃",
    r"Ransack": "略奪",
    r"Outrage": "アウトレイジ",
    r"Troph(y|ies)": "トロフィー|戦果",
    r"Prelude": "プレリュード",
    r"Warlord": "将軍",
    r"\b[Ss]tarports?\b": "宇宙港",
    r"\bCourt\b": "宮廷",
    r"[Ii]nitiative": "主導権",
    r"\b[Ss]eiz": "奪取",
    r"Surpass": "サーパス",
    r"Pivot": "ピボット",
    r"\b[Cc]hapter": "章",
    r"\b[Pp]ools?\b": "組み合わせ|ダイス",
}
"""Where the English says this, the Japanese says that."""

TERMS_OF_THE_RULES = (
    "基本点 カラーボーナス コンプリートボーナス 枚数ボーナス ロボットパーツカード ラボ 山札 "
    "スタートライン なかなか良い すごい！ 伝説級！ アークス チャプター 敵船へのダメージ "
    "建物へのダメージ 宮廷の略奪 強奪 無傷 ダメージ状態 星系 アンビション アウトレイジ（怒り） "
    "アサルト（赤） スカーミッシュ（青） レイド（オレンジ） 行政 建設 動員 課税 建造 修理 影響 宣言"
)

REJECTED = {
    "基準点": "理論値",
    "腕前": "判断ロス",
    "損失": "ロス or 喪失",
    "配札": "ゲーム番号",
    "凌駕|転換|模倣": "サーパス, ピボット, コピー",
    "裏返": "裏向きにする",
    "ロボ(?!ット|レスキュー)": "ロボット",
    "6種そろい|枚数のボーナス|コンプリート(?!ボーナス)": "the bonus's name",
    "自軍被害": "自軍の被害",
    r"ヒット\{\w+\}個": "{n}ヒット",
    "主導権を奪[いうえっ]": "主導権を奪取",
    "(?<!目)指[しす]|代打ち|反則": "a word that is not from shogi or mahjong",
    "採点": "得点を計算",
    "予約": "指定",
    "仮想の第三者": "ダミープレイヤー",
    "の組(?![み合])": "組み合わせ",
    "百万": "a whole count",
    "タップ|クリック": "選ぶ or 押す, which suit a finger and a mouse",
    "コンマ": "カンマ",
    "(?<!値の)テーブル": "卓",
    "(?:^|[、。「はが])いま(?![すせし])": "今",
    "のあと|あとで": "後",
    "専用リンク|自分用のリンク": "自分用リンク",
    "解析": "分析",
    "2位の点": "2位のパワー",
    "普通": "ふつう",
    "分かち合": "分け合",
    r"第\dラウンド": "6ラウンド目",
    "の底": "の一番下",
    "正確な確率": "厳密な確率",
    "ブラウザ(?!ー)|フォルダ(?!ー)|サーバ(?!ー)|プレーヤー|友達": "the usual spelling",
    "下さい|出来|全て|既に|(?<!その)他の": "kana",
}

JAPANESE = "[ぁ-ヿ一-鿿]"
TYPED = "file|folder|path|address|host|command|flag|option|source|text|first|second|faces|letter"
TYPED += "|bots?|theirs|ours"
FIELD = rf"\{{(?!(?:{TYPED})\}})[^}}]*\}}|Arcs|Takujo|CPU"
"""Only what is typed or copied into a terminal is set off by spaces."""
BADLY_SET = {
    f"[ぁ-ん、。] (?:{FIELD})|(?:{FIELD}) [ぁ-ん]": "a space inside a sentence",
    f"{JAPANESE} {JAPANESE}": "a space between words",
    f"{JAPANESE}[,!?:;(]|[,!?;)]{JAPANESE}": "half-width punctuation",
    "[０-９Ａ-Ｚａ-ｚｦ-ﾟ～]": "a character of the wrong width",
    f"'{JAPANESE}|{JAPANESE}'": "quotation marks other than 「」",
    "。。|、、|  ": "doubled punctuation",
}


@pytest.mark.parametrize(("english", "japanese"), TERMS.items())
def test_a_term_is_always_translated_alike(english, japanese):
    uses = [ja for en, ja in CATALOGUE.items() if re.search(english, re.sub(r"\{.*?\}", "", en))]
    assert uses
    assert [ja for ja in uses if not re.search(f"{japanese}|{english}", ja)] == []


def test_the_terms_of_the_japanese_rules_all_appear():
    everything = "\n".join(CATALOGUE.values())
    assert [term for term in TERMS_OF_THE_RULES.split() if term not in everything] == []


@pytest.mark.parametrize(("rejected", "instead"), REJECTED.items())
def test_a_rejected_term_or_spelling_never_appears(rejected, instead):
    found = [text for text in (*CATALOGUE.values(), *DOCS) if re.search(rejected, text)]
    assert found == [], f"Write {instead}."


@pytest.mark.parametrize(("pattern", "fault"), BADLY_SET.items())
def test_spacing_and_punctuation(pattern, fault):
    assert [text for text in CATALOGUE.values() if re.search(pattern, text)] == [], fault


def test_brackets_are_closed():
    for text in CATALOGUE.values():
        for opening, closing in ("（）", "「」", "『』", "［］"):
            assert text.count(opening) == text.count(closing), text
