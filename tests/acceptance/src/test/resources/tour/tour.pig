%default least 2
DEFINE by_shelf(rows, column) RETURNS counted {
  $counted = FOREACH (GROUP $rows BY $column) GENERATE group, COUNT($rows);
};

books = LOAD 'books.tsv' AS (id:int, title:chararray, shelf, pages:int, added:chararray);
loans = LOAD 'loans.tsv' AS (book:int, days:double);
ASSERT books BY SIZE(title) > 0, 'every book has a title';

dated = FOREACH books GENERATE id, UPPER(shelf) AS shelf, GetYear(ToDate(added)) AS year, pages, title;
grouped = FOREACH (GROUP dated BY shelf) GENERATE group, COUNT(dated), SUM(dated.pages), AVG(dated.pages), MAX(dated.title);
cogrouped = FOREACH (COGROUP books BY id, loans BY book) GENERATE group, COUNT_STAR(loans), MIN(loans.days), IsEmpty(loans);
nested = FOREACH (GROUP dated BY year) {
  thick = FILTER dated BY pages > ABS(-100);
  sorted = ORDER thick BY title;
  first = LIMIT sorted 2;
  shelves = DISTINCT dated.shelf;
  GENERATE group, BagToString(first.title, '|'), COUNT(shelves);
};
filtered = FILTER books BY STARTSWITH(LOWER(title), 'the') OR SIZE(TOKENIZE(title)) > $least;
inner_join = JOIN books BY ABS(id), loans BY book;
outer_join = JOIN books BY id LEFT OUTER, loans BY (int) ROUND((double) book);
replicated = JOIN loans BY ABS(book), books BY id USING 'replicated';
skewed = JOIN loans BY ABS(book), books BY id USING 'skewed';
words = FOREACH books GENERATE FLATTEN(TOKENIZE(LOWER(title))) AS word;
unique = DISTINCT words;
initials = FOREACH books GENERATE SUBSTRING(title, 0, 1) AS word;
united = UNION unique, initials;
crossed = FOREACH (CROSS initials, loans) GENERATE SPRINTF('%s:%.1f', word, days);
cubed = FOREACH (CUBE dated BY CUBE(shelf, year)) GENERATE FLATTEN(group), SUM(cube.pages);
rolled = FOREACH (CUBE dated BY ROLLUP(shelf, year)) GENERATE FLATTEN(group), FLATTEN(TOP(1, 3, cube));
SPLIT books INTO short IF SQRT(pages) < 12, rest OTHERWISE;
ordered = ORDER (FOREACH books GENERATE REPLACE(title, ' ', '_') AS title, ROUND_TO(pages / 7.0, 1) AS weeks) BY weeks DESC;
limited = LIMIT ordered 3;
sampled = FOREACH (SAMPLE books 1.0) GENERATE {(id, TRIM(title))}, [title, pages];
expanded = by_shelf(dated, shelf);

STORE grouped INTO '$out/grouped';
STORE cogrouped INTO '$out/cogrouped';
STORE nested INTO '$out/nested';
STORE filtered INTO '$out/filtered';
STORE inner_join INTO '$out/inner_join';
STORE outer_join INTO '$out/outer_join';
STORE replicated INTO '$out/replicated';
STORE skewed INTO '$out/skewed';
STORE united INTO '$out/united';
STORE crossed INTO '$out/crossed';
STORE cubed INTO '$out/cubed';
STORE rolled INTO '$out/rolled';
STORE short INTO '$out/short';
STORE rest INTO '$out/rest';
STORE limited INTO '$out/limited';
STORE sampled INTO '$out/sampled';
STORE expanded INTO '$out/expanded';
