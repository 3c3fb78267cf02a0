-- Sends notes that hold line breaks, tabs, backslashes and nulls through awk and then Python.
-- From the project's root: bin/pigsmith run examples/stream/stream.pig

-- On a cluster, add SHIP('examples/stream/keep.awk') and so on, and drop the folder from the command.
DEFINE keep `awk -f examples/stream/keep.awk`
    INPUT(stdin USING EscapedStreaming()) OUTPUT(stdout USING EscapedStreaming());
DEFINE count_lines `python3 examples/stream/lines.py`
    INPUT(stdin USING EscapedStreaming()) OUTPUT(stdout USING EscapedStreaming());

notes = LOAD 'examples/stream/notes.csv' USING CsvStorage() AS (id:int, note:chararray);

kept = STREAM notes THROUGH keep AS (id:int, note:chararray);
counted = STREAM kept THROUGH count_lines AS (id:int, lines:int, note:chararray);

DUMP counted;
