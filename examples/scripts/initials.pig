-- The same function in five languages. From this folder: ../../bin/pigsmith run initials.pig

REGISTER 'initials.py' USING streaming_python AS py3;
REGISTER 'initials_jython.py' USING jython AS py2;
REGISTER 'initials.js' USING javascript AS js;
REGISTER 'initials.groovy' USING groovy AS gr;
REGISTER 'initials.rb' USING jruby AS rb;

names = LOAD 'names.txt' AS (name:chararray);
results = FOREACH names GENERATE
  py3.initials(name) AS python3,
  py2.initials(name) AS jython,
  js.initials(name) AS javascript,
  gr.initials(name) AS groovy,
  rb.initials(name) AS ruby;
DUMP results;
