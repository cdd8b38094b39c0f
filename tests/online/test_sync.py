"""The vault's protocol, spoken as docs/protocol.md describes it."""
import hashlib
import json
import secrets

import tap
import websockets
from harness import Case, soon

MATCH = "a" * 32


def piece(parcel, edition="1", start=0, end=None, **changes):
    return {"id": MATCH, "edition": edition, "sum": hashlib.sha256(parcel.encode()).hexdigest(),
            "size": len(parcel), "offset": start, "data": parcel[start:end], **changes}


class Vault(Case):
    async def asyncSetUp(self):
        await super().asyncSetUp()
        self.token = secrets.token_hex(32)
        self.assertEqual(await self.outcome("open"), "done")

    async def ask(self, kind, **members):
        request = {"type": kind, "version": 1, "token": self.token, **members}
        async with websockets.connect(f"{self.server.url}/v1/vault") as link:
            await link.send(json.dumps(request))
            return json.loads(await soon(link.recv()))

    async def outcome(self, kind, **members):
        answer = await self.ask(kind, **members)
        return answer.get("code", answer["type"])

    async def put(self, *pieces):
        return await self.outcome("put", pieces=pieces)

    async def labels(self, **members):
        return (await self.ask("list", shelf=10, after="", **members))["labels"]

    async def test_a_parcel_shows_only_when_whole_and_outlasts_a_kill(self):
        self.assertEqual(await self.put(piece("ABCDEFGH", start=4)), "stale")
        for _ in range(2):
            self.assertEqual(await self.put(piece("ABCDEFGH", end=4)), "done")
        self.assertEqual(await self.labels(), [])
        await self.server.start()
        self.assertEqual(await self.put(piece("ABCDEFGH", start=4)), "done")
        await self.server.start()
        answer = await self.ask("get", pieces=[{"id": MATCH, "offset": 2}])
        self.assertEqual(answer["pieces"], [piece("ABCDEFGH", start=2)])
        digests = [hashlib.sha256().hexdigest()] * 16
        digests[10] = hashlib.sha256(f"{MATCH}\n1\n".encode()).hexdigest()
        self.assertEqual((await self.ask("survey"))["digests"], digests)

    async def test_the_latest_edition_stays(self):
        for edition in "2", "3", "1":
            self.assertEqual(await self.put(piece("ABC" + edition, edition)), "done")
        self.assertEqual(await self.labels(), [{"id": MATCH, "edition": "3"}])

    async def test_vaults_are_apart(self):
        other = secrets.token_hex(32)
        await self.put(piece("ABCD"))
        self.assertEqual(await self.outcome("erase", token=other), "no-such-vault")
        await self.ask("open", token=other)
        self.assertEqual(await self.labels(token=other), [])
        self.assertEqual(
            await self.outcome("get", token=other, pieces=[{"id": MATCH, "offset": 0}]), "stale")
        self.assertEqual(await self.outcome("erase", token=other), "done")
        self.assertEqual(len(await self.labels()), 1)

    async def test_bad_requests_store_nothing(self):
        for change in ({"id": "A" * 32}, {"id": "a"}, {"edition": "'"}, {"edition": 1},
                       {"sum": "0" * 64}, {"size": 3}, {"size": 1 << 22}, {"offset": -1},
                       {"offset": 1}, {"data": ""}, {"data": "é"}, {"data": None}):
            with self.subTest(change):
                self.assertEqual(await self.put(piece("ABCD", id="ab" * 16),
                                                piece("ABCD", **change)), "bad-message")
        for kind, members in (("put", {}), ("put", {"pieces": [7]}), ("get", {"pieces": [None]}),
                              ("put", {"pieces": [piece("ABCD")] * 17}), ("survey", {"token": ""}),
                              ("list", {"shelf": 16, "after": ""}), ("unheard-of", {})):
            with self.subTest(kind):
                self.assertEqual(await self.outcome(kind, **members), "bad-message")
        self.assertEqual(await self.labels(), [])


if __name__ == "__main__":
    tap.main()
