"""Coverage-guided fuzzing of the readers. It needs `pip install atheris`.

python tests/fuzz/fuzz_readers.py {bytes,records,moves,own-files} [-max_total_time=150]
"""

import json
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent


def main():
    import atheris

    sys.path[:0] = [str(TESTS), str(TESTS.parent)]
    with atheris.instrument_imports(include=["banakil_desktop"]):
        from support import mutations
    from support.matches import SAMPLES, sample_record

    def own(name):
        return [json.loads(path.read_bytes()) for path in sorted(TESTS.glob(f"data/v*/{name}"))]

    records = [*own("matches/*.banakil"), *map(sample_record, SAMPLES)]
    for record in records:
        del record["rounds"][2:]  # Short records give more runs a second.

    def spoiling(*targets):
        def run(data):
            chooser = atheris.FuzzedDataProvider(data)

            def below(count):
                return chooser.ConsumeIntInRange(0, count - 1)

            content, check = targets[below(len(targets))]
            check(json.dumps(mutations.mutated(content, below)).encode())

        return run

    target, seeds = {
        "bytes": (mutations.check_match_file, [json.dumps(each) for each in records]),
        "records": (spoiling(*((each, mutations.check_match_file) for each in records)), []),
        "moves": (
            lambda data: mutations.check_move_text(data.decode(errors="surrogateescape")),
            [*records[0]["rounds"][0]["moves"], "swap 4 10♥"],
        ),
        "own-files": (
            spoiling(
                *((each, mutations.check_settings_file) for each in own("settings.json")),
                *((each, mutations.check_summary_file) for each in own("summaries/*.json")),
            ),
            [],
        ),
    }[sys.argv[1]]
    corpus = tempfile.mkdtemp(prefix="banakil-fuzz-")
    for number, seed in enumerate(seeds):
        Path(corpus, str(number)).write_text(seed, encoding="utf-8")
    limits = ["-rss_limit_mb=2048", "-timeout=10", f"-artifact_prefix={corpus}/"]
    atheris.Setup([sys.argv[0], corpus, *limits, *sys.argv[2:]], target)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
