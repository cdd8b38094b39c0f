"""bench_house_rules.py [MATCHES]: the steps between the levels under each house rule alone."""
import json
import os
import subprocess
import sys

RULES = {
    "gin": ["knock-limit=5", "knock-limit=0", "opening=eleventh", "last-card=on", "aces=high-low",
            "aces=corner", "big-gin=on big-gin-bonus=100", "bonuses=on game-bonus=0",
            "bonuses=on shutout=flat"],
    "oklahoma": ["last-card=on", "spades-double=off", "ace-upcard=one", "aces=high-low",
                 "aces=corner"],
    "straight": ["opening=eleventh", "last-card=on", "aces=high-low", "aces=corner"],
    "rummy": ["aces=high-low", "aces=corner", "jokers=on"],
    "500-rum": ["must-discard=on", "meld-top=on", "values=fives", "hand-size=10", "hand-size=7",
                "jokers=on"],
}
TARGETS = {("expert", "medium"): 60, ("medium", "easy"): 58}


def percent_won(game: str, rule: str, levels: tuple[str, str], matches: str) -> float:
    command = [os.environ["GIN_RUMMY_CLI"], "arena", *levels, "--json", "--game", game,
               "--games", matches, "--seed", "1000000"]
    command += [f"--option={option}" for option in rule.split()]
    result = subprocess.run(command, capture_output=True, check=True)
    return 100 * float(json.loads(result.stdout)["share"])


def main() -> int:
    matches = sys.argv[1] if len(sys.argv) > 1 else "1000"
    misses = 0
    for game, rules in RULES.items():
        for rule in rules:
            print(f"{game}, {rule}:", end="")
            for levels, target in TARGETS.items():
                share = percent_won(game, rule, levels, matches)
                misses += share < target
                print(f" {' v '.join(levels)} {share:.1f}%", end="")
            print(flush=True)
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
