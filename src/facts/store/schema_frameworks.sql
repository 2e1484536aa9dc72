-- Entry points, tables and what joins them. The rules at the top of schema.sql hold here too.

-- An HTTP endpoint has a verb, and its path as the trigger. Those that share both share a first_id.
CREATE TABLE entry_point (
    id INTEGER PRIMARY KEY,
    verb TEXT,
    "trigger" TEXT NOT NULL,
    first_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    handler TEXT NOT NULL,
    method_id INTEGER,
    page_id INTEGER,
    class_id INTEGER,
    guard TEXT,
    file_id INTEGER NOT NULL,
    line INTEGER NOT NULL
);

CREATE TABLE entry_view (
    entry_point_id INTEGER NOT NULL,
    file_id INTEGER NOT NULL
);

CREATE TABLE data_table (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    known_from TEXT NOT NULL,
    file_id INTEGER NOT NULL,
    line INTEGER NOT NULL
);

CREATE TABLE table_entity (
    table_id INTEGER NOT NULL,
    type_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, type_id)
) WITHOUT ROWID;

CREATE TABLE table_column (
    table_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL
);

CREATE TABLE foreign_key (
    table_id INTEGER NOT NULL,
    columns TEXT NOT NULL,
    target_id INTEGER NOT NULL,
    file_id INTEGER NOT NULL,
    line INTEGER NOT NULL
);

-- With no method, a tag or control of the page makes the access.
CREATE TABLE table_access (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    ops TEXT NOT NULL,
    method_id INTEGER,
    class_id INTEGER,
    via TEXT,
    is_indirect INTEGER NOT NULL,
    statement TEXT NOT NULL,
    file_id INTEGER NOT NULL,
    line INTEGER NOT NULL
);

CREATE TABLE framework (
    name TEXT NOT NULL,
    area TEXT NOT NULL,
    is_analysed INTEGER NOT NULL,
    version TEXT,
    files INTEGER NOT NULL,
    file_id INTEGER NOT NULL,
    line INTEGER NOT NULL
);

CREATE TABLE outside_use (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    technology TEXT NOT NULL,
    method_id INTEGER,
    file_id INTEGER NOT NULL,
    line INTEGER NOT NULL
);

CREATE TABLE reached_table (
    entry_point_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    ops TEXT NOT NULL
);

CREATE TABLE added_table (
    entry_point_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    ops TEXT NOT NULL,
    kind TEXT NOT NULL
);

CREATE TABLE unreached_method (
    method_id INTEGER PRIMARY KEY,
    doubt TEXT
);

-- One value in postcard's encoding, since a command needs all of it and rows would be slow to read.
CREATE TABLE chain_graph (content BLOB NOT NULL);

CREATE VIEW endpoints AS
SELECT verb, "trigger" AS path, handler, entry.kind, file.path AS file, entry.line, guard, type.name AS class, also
FROM entry_point AS entry
JOIN file ON file.id = entry.file_id
LEFT JOIN type ON type.id = entry.class_id
LEFT JOIN (SELECT first_id AS shown_id, group_concat(handler || ' (' || path || ':' || line || ')', ', ') AS also
           FROM entry_point JOIN file ON file.id = file_id
           WHERE first_id <> entry_point.id GROUP BY first_id) ON shown_id = entry.id
WHERE verb IS NOT NULL AND first_id = entry.id
ORDER BY "trigger", verb;

CREATE VIEW entry_points AS
SELECT entry.kind, "trigger", handler, file.path AS file, entry.line, guard, type.name AS class
FROM entry_point AS entry
JOIN file ON file.id = entry.file_id
LEFT JOIN type ON type.id = entry.class_id
WHERE verb IS NULL
ORDER BY entry.kind, handler, entry.id;

CREATE VIEW tables AS
SELECT data_table.name, known_from, file.path AS file, line,
       (SELECT group_concat(type.name, ', ') FROM table_entity JOIN type ON type.id = type_id
        WHERE table_id = data_table.id) AS entities
FROM data_table
JOIN file ON file.id = data_table.file_id
WHERE known_from <> 'unresolved'
ORDER BY data_table.name COLLATE NOCASE;

CREATE VIEW columns AS
SELECT data_table.name AS "table", table_column.name, type
FROM table_column
JOIN data_table ON data_table.id = table_id
ORDER BY table_column.rowid;

CREATE VIEW foreign_keys AS
SELECT source.name AS "table", columns, target.name AS target, file.path AS file, foreign_key.line
FROM foreign_key
JOIN data_table AS source ON source.id = table_id
JOIN data_table AS target ON target.id = target_id
JOIN file ON file.id = foreign_key.file_id
ORDER BY foreign_key.rowid;

CREATE VIEW access AS
SELECT data_table.name AS "table", ops, coalesce(method.name, file.path) AS "by", file.path AS file, site.line,
       via, type.name AS class, statement
FROM table_access AS site
JOIN data_table ON data_table.id = site.table_id
JOIN file ON file.id = site.file_id
LEFT JOIN method ON method.id = site.method_id
LEFT JOIN type ON type.id = site.class_id
WHERE NOT is_indirect AND known_from <> 'unresolved'
ORDER BY site.id;

CREATE VIEW unresolved_access AS
SELECT data_table.name AS "table", ops, coalesce(method.name, file.path) AS "by", file.path AS file, site.line,
       via, statement
FROM table_access AS site
JOIN data_table ON data_table.id = site.table_id
JOIN file ON file.id = site.file_id
LEFT JOIN method ON method.id = site.method_id
WHERE known_from = 'unresolved'
ORDER BY site.id;

CREATE VIEW indirect_access AS
SELECT data_table.name AS "table", ops, coalesce(method.name, file.path) AS "by", file.path AS file, site.line,
       via, type.name AS class, statement
FROM table_access AS site
JOIN data_table ON data_table.id = site.table_id
JOIN file ON file.id = site.file_id
LEFT JOIN method ON method.id = site.method_id
LEFT JOIN type ON type.id = site.class_id
WHERE is_indirect
ORDER BY site.id;

CREATE VIEW frameworks AS
SELECT name, area, iif(is_analysed, 'analysed', 'not analysed') AS status, version, files, file.path AS file, line
FROM framework
JOIN file ON file.id = file_id
ORDER BY is_analysed, name COLLATE NOCASE;

CREATE VIEW outside_systems AS
SELECT kind, outside_use.name, technology, method.name AS "by", file.path AS file, outside_use.line
FROM outside_use
JOIN file ON file.id = outside_use.file_id
LEFT JOIN method ON method.id = outside_use.method_id
ORDER BY kind, outside_use.name, outside_use.id;

CREATE VIEW endpoint_tables AS
SELECT verb, "trigger" AS path, data_table.name AS "table", ops
FROM reached_table
JOIN entry_point ON entry_point.id = entry_point_id
JOIN data_table ON data_table.id = table_id
WHERE verb IS NOT NULL AND known_from <> 'unresolved'
ORDER BY "trigger", verb, data_table.name COLLATE NOCASE;

CREATE VIEW entry_point_tables AS
SELECT kind, "trigger", handler, data_table.name AS "table", ops
FROM reached_table
JOIN entry_point ON entry_point.id = entry_point_id
JOIN data_table ON data_table.id = table_id
WHERE verb IS NULL
ORDER BY kind, handler, entry_point.id, data_table.name COLLATE NOCASE;

CREATE VIEW indirect_tables AS
SELECT verb, "trigger" AS path, handler, data_table.name AS "table", ops, added_table.kind
FROM added_table
JOIN entry_point ON entry_point.id = entry_point_id
JOIN data_table ON data_table.id = table_id
ORDER BY verb IS NULL, "trigger", verb, entry_point.id, data_table.name COLLATE NOCASE, added_table.kind;

CREATE VIEW unreached AS
SELECT method.name, parameters, file.path AS file, line, method.lines, doubt
FROM unreached_method
JOIN method ON method.id = method_id
JOIN file ON file.id = file_id
ORDER BY method_id;
