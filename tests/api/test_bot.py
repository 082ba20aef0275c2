"""The example bot plays on a generated client, by the commands in its README."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from stage import Stage

EXAMPLE = Path(__file__).parents[2] / "examples/python-bot"


def test_the_bot_settles_a_planet(stage: Stage, tmp_path: Path) -> None:
    for name in ("bot.py", "generator.yml"):
        shutil.copy(EXAMPLE / name, tmp_path)
    script = (EXAMPLE / "README.md").read_text().split("```bash\n")[1].split("```")[0]

    shell = ["bash", "-euo", "pipefail", "-c", script]
    environment = os.environ | {"URL": stage.service.url}
    printed = subprocess.check_output(shell, cwd=tmp_path, env=environment, text=True)

    planets = [int(count) for count in re.findall(r"planets: (\d+)", printed)]
    assert len(planets) == 10 and planets[0] == 1 < planets[-1], printed
