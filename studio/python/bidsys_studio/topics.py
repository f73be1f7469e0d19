"""The conventions and chapters of a system, for a pupil or a teacher to choose from."""

from bidsys.authoring.card.plan import plan
from bidsys.deals.chapters import Chapter, contents
from bidsys_studio.context import Context, Json


def listed(context: Context) -> list[Json]:
    """Each topic with its title. Its `id` is what the library takes as the name of a chapter."""
    return [
        {
            "id": each.name,
            "title": _title(each, context),
            "says": each.says,
            "kind": "convention" if each.convention else "section" if each.section else "chapter",
        }
        for each in contents(context.system)
    ]


def _title(topic: Chapter, context: Context) -> str:
    name = context.system.sheets[topic.convention].name if topic.convention else ""
    return plan().conventions.get(context.lang, {}).get(name) or topic.title or name or topic.name
