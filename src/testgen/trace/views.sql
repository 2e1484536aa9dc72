-- Temporary views take the place of the scan's own of the same name.

CREATE TEMP VIEW observed AS
SELECT kind, name, detail, count,
       CASE kind
           WHEN 'endpoint' THEN name IN (SELECT verb || ' ' || path FROM main.endpoints)
           WHEN 'table' THEN lower(name) IN (
               SELECT lower(name) FROM main.tables UNION SELECT lower(via) FROM main.access WHERE via IS NOT NULL)
           WHEN 'call' THEN name || ' ' || detail IN (
               SELECT "from" || ' ' || "to" FROM main.calls
               WHERE kind <> 'guess' AND "from" IN (SELECT name FROM observation))
           ELSE name IN (SELECT name FROM main.methods)
       END AS in_scan,
       line
FROM observation;

-- A trace does not tell overloads apart. The caller is the one around the line, the target the first.
CREATE TEMP VIEW calls AS
SELECT * FROM main.calls
UNION ALL
SELECT observed.name, detail, 'observed', caller_file.path, coalesce(observed.line, caller.line),
       callee_file.path, callee.line, caller.parameters, callee.parameters
FROM observed
JOIN method AS caller ON caller.id = coalesce(
    (SELECT min(id) FROM method WHERE name = observed.name AND observed.line BETWEEN first_line AND first_line + lines - 1),
    (SELECT min(id) FROM method WHERE name = observed.name))
JOIN method AS callee ON callee.id = (SELECT min(id) FROM method WHERE name = detail)
JOIN file AS caller_file ON caller_file.id = caller.file_id
JOIN file AS callee_file ON callee_file.id = callee.file_id
WHERE observed.kind = 'call' AND NOT in_scan;

CREATE TEMP VIEW endpoints AS
SELECT * FROM main.endpoints
UNION ALL
SELECT substr(name, 1, instr(name, ' ') - 1), substr(name, instr(name, ' ') + 1), NULL, 'observed', NULL, NULL, NULL, NULL, NULL
FROM observed WHERE kind = 'endpoint' AND NOT in_scan;

CREATE TEMP VIEW tables AS
SELECT * FROM main.tables
UNION ALL
SELECT name, 'observed', NULL, NULL, NULL FROM observed WHERE kind = 'table' AND NOT in_scan;
