# Drops withdrawn notes. Whatever a note holds, it is one field on one line.
BEGIN { FS = "\t" }
$2 != "Withdrawn"
