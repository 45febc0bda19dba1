//! The interactive page.

use crate::text::Table;

pub(in crate::text) const PAGE: Table = &[
    ("case", "Case"),
    ("numberedCase", "Case {number}"),
    ("zoomIn", "Zoom in (+)"),
    ("zoomOut", "Zoom out (-)"),
    ("fit", "Fit"),
    ("fitTip", "Show the whole map (0)"),
    ("back", "Step back (Left)"),
    ("forward", "Step forward (Right)"),
    ("play", "Play"),
    ("pause", "Pause"),
    ("playTip", "Play or pause (Space)"),
    ("time", "Time"),
    ("clock", "second {second} of {duration}"),
    ("progress", "step {step}/{steps} · front {front} · visited {visited}"),
    ("step", "step {step} of {steps}"),
    ("speed", "Speed"),
    ("perSecond", "{rate}× speed"),
    ("view", "What to show"),
    ("race", "The race"),
    ("all", "All three methods"),
    (
        "keys",
        "Space plays · ← → step · Home, End jump · N, P change case · + − 0 zoom · drag to pan",
    ),
    ("pointAtCell", "Point at a cell, or tap it, to see its two times."),
    ("place", "row {row}, column {column}"),
    ("wall", "Row {row}, column {column}: wall"),
    ("cell", "Row {row}, column {column}: person {person}, {danger} {fire}"),
    ("exit", "{cell}. Exit: {verdict}"),
    ("at", "at {second}"),
    ("notBefore", "not before {second}"),
    ("never", "never"),
];
