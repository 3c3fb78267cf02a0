-- Counts the made-up movies of each genre, and shows the first title of each.
-- From the project's root: bin/pigsmith run examples/genres/genres.pig

movies = LOAD 'examples/genres/movies.csv' USING CsvStorage() AS (title:chararray, genres:chararray);

labelled = FILTER movies BY genres IS NOT NULL;
pairs = FOREACH labelled GENERATE title, FLATTEN(TOKENIZE(genres, '|')) AS genre;
counts = FOREACH (GROUP pairs BY genre) GENERATE
    group AS genre, COUNT(pairs) AS movies, MIN(pairs.title) AS first_title;
ranked = ORDER counts BY movies DESC, genre;

DUMP ranked;
