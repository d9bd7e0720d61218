"""Installs Takujo outside the checkout, without and then with its extras, and uses it.

python .ci/try_release.py                        a wheel, built from the sdist
python .ci/try_release.py git+file:///path/repo  anything else that pip can install
"""

import json
import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent
LAB = "--w1", "rH3 rB2A3", "--s1", "bH5 gH5"
BATTLE = "--attacker", "3f", "--defender", "1f"
FEW_GAMES = "--games", "2", "--seed", "1", "--json"
ON_A_CLUSTER = """
import subprocess, sys
from distributed import LocalCluster
with LocalCluster(n_workers=1, processes=False, protocol="tcp", host="127.0.0.1",
                  dashboard_address=None) as cluster:
    subprocess.run([*sys.argv[1:], "--scheduler", cluster.scheduler_address], check=True)
"""


class Installation:
    def __init__(self, folder: Path) -> None:
        self.folder, self.bin = folder, folder / "venv" / "bin"
        venv.create(folder / "venv", with_pip=True)
        inherited = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        self.environment = inherited | {"XDG_DATA_HOME": str(folder), "LANGUAGE": "en"}

    def run(self, program: str, *arguments: object, typed: str = "", status: int = 0) -> str:
        """Returns all that it printed."""
        command = [self.bin / program, *map(str, arguments)]
        ran = subprocess.run(
            command,
            input=typed,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
        )
        if ran.returncode != status:
            sys.exit(f"{command} ended with {ran.returncode}:\n{ran.stdout}{ran.stderr}")
        return ran.stdout + ran.stderr

    def install(self, requirement: str) -> None:
        self.run("pip", "install", "--constraint", ROOT / "constraints.txt", requirement)

    def expect(self, words: str, *arguments: object, typed: str = "", status: int = 0) -> None:
        said = self.run("takujo", *arguments, typed=typed, status=status)
        if words not in said:
            sys.exit(f"takujo {arguments} did not say {words!r}:\n{said}")
        print("ok: takujo", *arguments, flush=True)


def use_the_commands(takujo: Installation) -> None:
    takujo.expect("使い方", "--help", "--lang", "ja")
    takujo.expect("complete -o", "completion", "bash")
    takujo.expect('"round": 26', "robo", "score", "--w1", "rH3 rB2A3 rE", *LAB[2:], "--json")
    takujo.expect("take yH4", "robo", "advise", *LAB, "--hand", "rT5", "--display", "gE rW yH4")
    takujo.expect("赤,パーツ,3", "robo", "deck", "--lang", "ja")
    takujo.expect("Saved.", "play", "robo", "--seed", 1, "--save", "robo.takujo", typed="1\n")
    takujo.expect("The record is in", "resume", "robo.takujo", typed="1\n" * 80)
    takujo.expect('"luck"', "robo", "review", "robo.takujo", "--json")
    takujo.expect("95.4%", "arcs", "odds", *BATTLE, "--goal", "wipe-out")
    takujo.expect("The battle is over.", "arcs", "battle", *BATTLE, typed="1\n" * 20)
    game = "--seats", "me,normal", "--seed", 1, "--save", "arcs.takujo"
    takujo.expect(" wins with ", "play", "arcs", *game, typed="1\n" * 600)
    takujo.expect('"finished": true', "replay", "arcs.takujo", "--json")
    takujo.expect("Saved.", "play", "arcs", *game[:-1], "begun.takujo", typed="1\n")
    takujo.expect('"games": 2', "simulate", "robo", "--seats", "expert", *FEW_GAMES)
    with_leaders = "--seats", "normal,random", "--leaders", "all"
    takujo.expect('"games": 2', "simulate", "arcs", *with_leaders, *FEW_GAMES, "--records", "kept")
    takujo.expect("Records: 2.", "events", "kept", "--out", "events.csv")
    takujo.expect('"reason"', "arcs", "advise", "begun.takujo", "--json")
    takujo.expect('"ratings"', "tournament", "robo", "--bots", "greedy,random", *FEW_GAMES)


def use_the_browser_table(takujo: Installation) -> None:
    command = [takujo.bin / "takujo", "--no-browser", "--port", "0"]
    opener = build_opener(ProxyHandler({}))
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=takujo.folder, env=takujo.environment
    ) as server:
        try:
            origin = server.stdout.readline().split()[-1].rstrip("/")
            wish = json.dumps({"game": "arcs", "seats": ["person", "normal"]}).encode()
            request = Request(f"{origin}/api/tables", wish, {"content-type": "application/json"})
            table = json.load(opener.open(request))["table"]
            for path in ("/", "/robo/pad", "/arcs/battle", f"/tables/{table}"):
                page = opener.open(origin + path).read().decode()
                for static in set(re.findall(r'"(/static/[^"#]+)', page)):
                    opener.open(origin + static)
                print("ok: GET", path, flush=True)
        finally:
            server.terminate()


def try_release(folder: Path, source: str | None) -> None:
    if source is None:
        build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
        subprocess.run(build, check=True, capture_output=True)
        source = next(folder.glob("*.whl")).as_uri()
    takujo = Installation(folder)
    takujo.install(source)
    use_the_commands(takujo)
    use_the_browser_table(takujo)
    simulate = "simulate", "robo", "--seats", "random", *FEW_GAMES
    takujo.expect("takujo[cluster]", *simulate, "--scheduler", "tcp://127.0.0.1:0", status=2)
    if "takujo[rl]" not in takujo.run("python", "-c", "import takujo.envs", status=1):
        sys.exit("Importing takujo.envs did not say what to install.")

    takujo.install("takujo[cluster,rl]")  # It is installed, so this fetches only the extras.
    takujo.run("python", "-c", ON_A_CLUSTER, takujo.bin / "takujo", *simulate)
    environments = (
        "import gymnasium, takujo.envs as envs; gymnasium.make('takujo/RoboRescue-v0').reset();"
        "envs.robo_v0.env().reset(); envs.arcs_v0.env().reset();"
        "envs.arcs_v1.env(leaders='all').reset()"
    )
    takujo.run("python", "-c", environments)
    print("ok: the extras rl and cluster")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        try_release(Path(temporary), next(iter(sys.argv[1:]), None))
