"""The sheets that come after the games, by the names of their files."""

from menace_kit.sheets.event import audit, day_report

EVENT_SHEETS = {"audit": audit.pages, "day-report": day_report.pages}
