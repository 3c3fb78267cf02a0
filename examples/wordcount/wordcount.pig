-- Finds the five most frequent words of a text.
-- From the project's root: bin/pigsmith run examples/wordcount/wordcount.pig

lines = LOAD 'examples/wordcount/text.txt' USING TextLoader() AS (line:chararray);

words = FOREACH lines GENERATE FLATTEN(TOKENIZE(LOWER(line), ' ,.;')) AS word;
counts = FOREACH (GROUP words BY word) GENERATE group AS word, COUNT(words) AS times;
ranked = ORDER counts BY times DESC, word;
top = LIMIT ranked 5;

DUMP top;
