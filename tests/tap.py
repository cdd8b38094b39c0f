"""Runs a file's unittest cases and reports them as TAP, which Meson reads."""
import sys
import unittest


def main():
    """Arguments pick the tests whose names hold them. GLib's own "-m thorough" picks nothing."""
    words = " ".join(sys.argv[1:]).replace("-m thorough", "").split()
    suite = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    tests = [test for case in suite for test in case if all(w in test.id() for w in words)]
    print(f"1..{len(tests)}", flush=True)
    failed = 0
    for number, test in enumerate(tests, 1):
        result = unittest.TestResult()
        test.run(result)
        for _, trace in result.errors + result.failures:
            print(trace, file=sys.stderr)
        failed += not result.wasSuccessful()
        verdict = "ok" if result.wasSuccessful() else "not ok"
        skip = "".join(f" # SKIP {reason}" for _, reason in result.skipped)
        print(f"{verdict} {number} {test.id().removeprefix('__main__.')}{skip}", flush=True)
    sys.exit(1 if failed else 0)
