"""The throughput benchmark's work, for Inspect: a question, a reply and four verdicts for each pair."""

import asyncio
import json
import os
import re

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model
from inspect_ai.scorer import Score, mean, scorer
from inspect_ai.solver import generate


@scorer(metrics=[mean()])
def judged():
    async def score(state, target):
        verdicts = [prompt.replace("REPLY", state.output.completion) for prompt in state.metadata["verdicts"]]
        prompts = [state.metadata["question"], *verdicts]
        _, *said = await asyncio.gather(*(get_model().generate(prompt) for prompt in prompts))
        return Score(value=min(int(re.search(r"Score: (\d)", verdict.completion)[1]) for verdict in said))

    return score


@task
def pairs():
    with open(os.environ["PROMPTS"], encoding="utf8") as lines:
        rows = [json.loads(line) for line in lines]
    return Task(dataset=[Sample(input=row.pop("task"), metadata=row) for row in rows], solver=generate(), scorer=judged())
