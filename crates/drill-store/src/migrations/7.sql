-- A day depends on the time zone, so days are added up from the answers.
DROP TABLE days;
