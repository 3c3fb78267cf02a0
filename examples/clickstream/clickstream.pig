-- From the project's root: bin/pigsmith run examples/clickstream/clickstream.pig
-- Give real data a key of its own, with -p key=...
%default key 'only-for-this-example'

DEFINE steps OVER('ORDER BY at', 'session(at, PT30M) AS visit');
DEFINE first_time PIVOT('MIN', 'product', 'cart', 'purchase');

-- A line of the log ends with the milliseconds that the request took.
lines = LOAD 'examples/clickstream/access.log' USING TextLoader() AS (line:chararray);
fields = FOREACH lines GENERATE FLATTEN(REGEX_EXTRACT_ALL(line, '\\S+ \\S+ (\\S+) \\[(.+)\\] "\\S+ (.+) \\S+" \\d+ (\\d+)'))
    AS (name:chararray, time:chararray, url:chararray, ms:chararray);
hits = FOREACH fields GENERATE
    HMAC_SHA256('$key', NULLIF(name, '-')) AS user,
    ToDate(time, 'dd/MMM/yyyy:HH:mm:ss Z') AS at,
    COALESCE(NULLIF(SPLIT_PART(PARSE_URL(url).path, '/', 2), ''), 'home') AS step,
    (int) ms AS ms;

texts = LOAD 'examples/clickstream/events.jsonl' USING TextLoader() AS (json:chararray);
events = FOREACH texts GENERATE
    HMAC_SHA256('$key', JSON_VALUE(json, '$.user.name')) AS user,
    FROM_UNIXTIME((long) JSON_VALUE(json, '$.time')) AS at,
    JSON_VALUE(json, '$.type') AS step;

everything = UNION ONSCHEMA hits, events;
known = FILTER everything BY user IS NOT NULL;
users = GROUP known BY user;

-- Sessions: the user, the number of the visit, its start and its steps.
numbered = FOREACH users GENERATE FLATTEN(steps(known));
visits = FOREACH (GROUP numbered BY (user, visit)) GENERATE
    SUBSTRING(group.user, 0, 8) AS user, group.visit AS visit, MIN(numbered.at) AS start, COUNT_STAR(numbered) AS steps,
    FLATTEN(first_time(numbered.step, numbered.at));
sessions = FOREACH (ORDER visits BY start) GENERATE user, visit, start, steps;
DUMP sessions;

-- The funnel: visits, those that saw a product, those that then filled a cart, and those that then bought.
reached = FOREACH visits GENERATE product, (cart > product ? cart : null) AS cart,
    (cart > product AND purchase > cart ? purchase : null) AS purchase;
funnel = FOREACH (GROUP reached ALL) GENERATE COUNT_STAR(reached), COUNT(reached.product), COUNT(reached.cart), COUNT(reached.purchase);
DUMP funnel;

-- The users of each day in New York, whose clocks went forward on 10 March.
days = GROUP known BY DATE_TRUNC('day', at, 'America/New_York');
daily = FOREACH days GENERATE ToString(group, 'yyyy-MM-dd'), COUNT_DISTINCT(known.user);
DUMP daily;

-- The median and the 95th percentile of the time that a request took.
latency = FOREACH (GROUP hits ALL) GENERATE MEDIAN(hits.ms), QUANTILE(hits.ms, 0.95);
DUMP latency;

-- The latest row of each user.
latest = FOREACH users GENERATE SUBSTRING(group, 0, 8), FLATTEN(MAX_BY(known.(at, step), known.at));
DUMP latest;
