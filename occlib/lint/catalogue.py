"""Every check, in the order of the manual."""

from occlib.lint.checks import (
    conflict,
    contradictory_entry,
    duplicate_entry,
    gap,
    never_fires,
    never_matches,
    reading,
    shadowed_row,
    unfilled_variable,
    unknown_feature,
    unlabelled_emotion,
    unproduced_emotion,
    unproduced_value,
    unused_class,
    unused_ignore,
    unused_level,
    unused_variable,
)

SECTIONS = {
    "In a table": (gap.CHECK, conflict.CHECK, shadowed_row.CHECK),
    "Across tables": (
        never_fires.CHECK,
        unproduced_value.CHECK,
        unproduced_emotion.CHECK,
        unlabelled_emotion.CHECK,
        unfilled_variable.CHECK,
        unused_variable.CHECK,
        unused_level.CHECK,
    ),
    "In a lexicon": (
        duplicate_entry.CHECK,
        contradictory_entry.CHECK,
        unknown_feature.CHECK,
        never_matches.CHECK,
        unused_class.CHECK,
    ),
    "In any file": (*reading.CHECKS, unused_ignore.CHECK),
}
CHECKS = tuple(check for section in SECTIONS.values() for check in section)
