-- The same aggregate in three languages. From this folder: ../../bin/pigsmith run letters.pig

REGISTER 'letters.py' USING streaming_python AS py3;
REGISTER 'letters_jython.py' USING jython AS py2;
REGISTER 'letters.js' USING javascript AS js;

names = LOAD 'names.txt' AS (name:chararray);
results = FOREACH (GROUP names ALL) GENERATE
  py3.Commonest(names.name) AS python3,
  py2.Commonest(names.name) AS jython,
  js.Commonest(names.name) AS javascript;
DUMP results;
