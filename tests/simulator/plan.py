"""The faults that a deal has yet to plant."""


class Plan:
    def __init__(self, story, stages, faults):
        self._story, self._stages, self.left = story, stages, list(faults)

    def wants(self, stage):
        return next((fault for fault in self.left if fault in self._stages[stage]), None)

    def attempt(self, stage, state):
        """Try the next fault of this stage of the deal, and say whether it was planted."""
        before = len(self._story.planted)
        if fault := self.wants(stage):
            fault(state)
        planted = len(self._story.planted) > before
        if planted:
            self.left.remove(fault)
        return planted
