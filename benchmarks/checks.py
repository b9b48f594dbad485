"""How much the checks catch, how often they speak up, and how fast scenes are taken in.

python -m benchmarks.checks DATA [--scenes 20000] [--flags N]
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from rich.console import Console
from rich.table import Table

from benchmarks.large_set import PROFILE, SCENES, large_set
from benchmarks.planting import Planter
from db import characters, scenes
from db.records import Character, Kind, NewScene, Outline, Scene
from pipeline.files import read_text
from pipeline.scenes.checks.names import CHECKS
from pipeline.scenes.checks.outlines import OutlineSet
from pipeline.scenes.exchange.importing import import_files
from pipeline.scenes.intake import Intake
from pipeline.sources import library
from pipeline.workspace import Workspace

SEED = 1827
BATCH = 100
REAL_SETS = {
    "Beethoven": ("Ludwig van Beethoven", PROFILE, 1827, SCENES),
    "Dio": ("Lucius Cassius Dio", "profiles/wiki_CassiusDio.txt", 235, "replies/scripts_Cas*"),
    "Han": ("Han Solo", None, None, "scenes/young-han*"),
}

console = Console(markup=False, highlight=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with profiles/, scenes/ and replies/")
    parser.add_argument("--scenes", type=int, default=20_000, help="how many to time; 0 for none")
    parser.add_argument("--flags", type=int, default=0, help="print N flags per check, and misses")
    parser.add_argument("--faults", type=Path, default=Path(__file__).with_name("faults.toml"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report_flags(Workspace(Path(folder, "real")), options.data, options.faults, options.flags)
        if options.scenes:
            report_speed(Workspace(Path(folder, "large")), options.data, options.scenes)


def report_flags(workspace: Workspace, data: Path, faults: Path, shown: int) -> None:
    leads = {label: create(workspace, data, label) for label in REAL_SETS}
    for label, lead in leads.items():
        import_files(workspace, lead, [data / REAL_SETS[label][-1]])
    real = {label: list(scenes.every(workspace.db, lead.id)) for label, lead in leads.items()}

    sound = [scene for scene in real["Beethoven"] if not scene.flags]
    planter = Planter(*([s.script for s in sound if s.kind is kind] for kind in Kind), SEED)
    intake = Intake(workspace, leads["Beethoven"])
    planted, caught = Counter[str](), Counter[str]()
    for fault in (*planter.written(faults), *planter.made()):
        flags = intake.check(fault.script, fault.kind)
        is_caught = any(f.check == fault.check and fault.turn in (None, f.turn) for f in flags)
        planted[fault.check] += 1
        caught[fault.check] += is_caught
        if shown and fault.text and not is_caught:
            console.print(f"missed {fault.check}: {fault.text}", soft_wrap=True)

    table = Table("Check", "Caught", *(f"{label} ({len(real[label])})" for label in real))
    table.title = "Planted faults caught, and untouched scenes flagged"
    for check, title in CHECKS.items():
        share = f"{caught[check]}/{planted[check]} {caught[check] / planted[check]:.0%}"
        flagged = (sum(check in {f.check for f in s.flags} for s in set_) for set_ in real.values())
        table.add_row(title, share, *map(str, flagged))
    table.add_row("Any", "", *(str(sum(bool(s.flags) for s in set_)) for set_ in real.values()))
    console.print(table)
    for label, set_ in real.items():
        print_sample(label, set_, shown)


def print_sample(label: str, real: list[Scene], count: int) -> None:
    """A seeded sample of each check's flags, with their words marked, for someone to judge."""
    for check in CHECKS:
        found = [(scene, flag) for scene in real for flag in scene.flags if flag.check == check]
        for scene, flag in random.Random(SEED).sample(found, min(count, len(found))):
            script = scene.script
            text = script.background if flag.turn is None else script.turns[flag.turn].text
            before, after = text[: flag.start][-60:], text[flag.end :][:60]
            quote = f"{before}«{text[flag.start : flag.end][:160]}»{after}"
            console.print(f"{label} {scene.id} {check}: {flag.message} {quote!r}", soft_wrap=True)


def report_speed(workspace: Workspace, data: Path, count: int) -> None:
    lead = create(workspace, data, "Beethoven")
    intake = Intake(workspace, lead)
    scripts = large_set(data, count)
    table = Table("Scenes stored", "Scenes a second", "CPU ms a scene", title="Intake.add")
    stored, wall, cpu = 0, 0.0, 0.0
    while batch := [NewScene(s, Kind.ORDINARY, "benchmark") for s in islice(scripts, BATCH)]:
        started, used = time.perf_counter(), time.process_time()
        intake.add(batch)
        wall += time.perf_counter() - started
        cpu += time.process_time() - used
        stored += len(batch)
        if stored in (count // 10, count // 2, count):
            table.add_row(f"{stored:,}", f"{stored / wall:.0f}", f"{1000 * cpu / stored:.2f}")
    console.print(table)

    some = list(islice(scenes.every(workspace.db, lead.id), 5000))
    checking = milliseconds(lambda: [intake.check(s.script, s.kind, s.id) for s in some[:500]])
    outlines = [Outline("", "", " ".join(s.script.background.split()[:30])) for s in some]
    held = OutlineSet()
    holding = milliseconds(lambda: [held.add(outline) for outline in outlines])
    planter = Planter([scene.script for scene in some], [], SEED)
    copies = [fault.script for fault in planter.made() if fault.check == "duplicate"]
    found = sum("duplicate" in {f.check for f in intake.check(s, Kind.ORDINARY)} for s in copies)
    console.print(f"Near-duplicates caught among {count:,} scenes: {found}/{len(copies)}")
    console.print(f"Building an Intake: {milliseconds(lambda: Intake(workspace, lead)):.0f} ms")
    console.print(f"Checking an edit: {checking / len(some[:500]):.2f} ms")
    console.print(f"OutlineSet.add, {len(some):,} outlines: {holding / len(some):.3f} ms each")


def create(workspace: Workspace, data: Path, label: str) -> Character:
    name, profile, cutoff, _ = REAL_SETS[label]
    lead = library.create_character(workspace, name)
    if profile:
        text = read_text(data / profile)
        library.add_text(workspace, lead, text, title=name, origin=str(profile), licence="")
    lead = replace(lead, label=label, cutoff=cutoff)
    characters.update(workspace.db, lead)
    return lead


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    main()
