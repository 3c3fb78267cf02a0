-- Drops the cancelled flights from a made-up file of 31 columns, and keeps 9 of the columns.
-- From the project's root: bin/pigsmith run examples/flights/flights.pig

-- AS picks columns from the header by name, in any order and any case.
flights = LOAD 'examples/flights/flights.csv' USING CsvStorage() AS (
    year:int, month:int, day:int, airline:chararray, flight_number:int,
    origin_airport:chararray, destination_airport:chararray,
    departure_delay:int, arrival_delay:int, cancelled:int);

flown = FILTER flights BY cancelled == 0;
clean = FOREACH flown GENERATE year .. arrival_delay;

-- To keep the result: STORE clean INTO 'clean-flights' USING CsvStorage();
DUMP clean;
