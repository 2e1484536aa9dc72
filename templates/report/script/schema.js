
// The schema diagram: tables in columns, each to the right of those that it refers to.

const SCHEMA = { wholeUpTo: 24, mostTables: 14, width: 184, gap: 64, space: 18, row: 15, columnsShown: 6 };

/**
 * Places tables so that keys point left, and near what they point at.
 * @param {number[]} tables @param {ForeignKey[]} keys
 */
function schemaColumns(tables, keys) {
  const targets = groupBy(keys.filter((key) => key.table !== key.target), (key) => key.table);
  const linked = new Set([...targets.values()].flat().flatMap((key) => [key.table, key.target]));
  /** @type {Map<number, number>} */
  const depths = new Map();
  /** @param {number} table @returns {number} */
  const depthOf = (table) => {
    if (!depths.has(table)) {
      depths.set(table, 0); // Ends a loop of keys.
      depths.set(table, Math.max(0, ...(targets.get(table) ?? []).map((key) => depthOf(key.target) + 1)));
    }
    return depths.get(table) ?? 0;
  };
  const columns = [...groupBy(tables.filter((table) => linked.has(table)), depthOf)].sort(([one], [other]) => one - other).map(([, column]) => column);
  /** @type {Map<number, number>} */
  const ranks = new Map();
  for (const column of columns) {
    const pull = (/** @type {number} */ table) => sum(targets.get(table) ?? [], (key) => ranks.get(key.target) ?? 0) / (targets.get(table)?.length ?? 1);
    column.sort((one, other) => pull(one) - pull(other)).forEach((table, rank) => ranks.set(table, rank / column.length));
  }
  const loose = tables.filter((table) => !linked.has(table));
  while (columns.length < Math.min(4, tables.length)) columns.push([]);
  for (const table of loose) columns.reduce((shortest, column) => (column.length < shortest.length ? column : shortest)).push(table);
  return columns.filter((column) => column.length);
}

/** @param {number} table @param {boolean} isOwn @param {ForeignKey[]} keys @returns {string[]} */
function schemaRows(table, isOwn, keys) {
  const { columns, owner } = data.tables[table];
  if (!isOwn) return [owner === null ? "no owner" : `in ${data.components[owner].name}`];
  const keyColumns = new Set(keys.filter((key) => key.table === table).flatMap((key) => key.columns.map((name) => name.toLowerCase())));
  const rows = columns.map(([name]) => (keyColumns.has(name.toLowerCase()) ? `← ${name}` : name));
  const { columnsShown } = SCHEMA;
  return rows.length > columnsShown + 1 ? [...rows.slice(0, columnsShown), `and ${rows.length - columnsShown} more`] : rows;
}

/** @typedef {{left: number, top: number, height: number}} SchemaPlace */

/**
 * Curves only between columns, and crosses a column through the nearest gap between its boxes.
 * @param {SchemaPlace} from @param {SchemaPlace} to @param {SchemaPlace[]} places
 */
function schemaPath(from, to, places) {
  const { width, gap, space } = SCHEMA;
  const goesLeft = to.left < from.left;
  const start = [goesLeft ? from.left : from.left + width, from.top + from.height / 2];
  const end = [to.left <= from.left ? to.left + width : to.left, to.top + 13];
  if (to.left === from.left) return `M${start} C${start[0] + gap * 0.7},${start[1]} ${end[0] + gap * 0.7},${end[1]} ${end}`;
  let [path, at] = [`M${start}`, start];
  const curveTo = (/** @type {number[]} */ next) => ` C${(at[0] + next[0]) / 2},${at[1]} ${(at[0] + next[0]) / 2},${next[1]} ${next}`;
  const step = goesLeft ? -(width + gap) : width + gap;
  for (let left = from.left + step; left !== to.left; left += step) {
    const straight = start[1] + ((end[1] - start[1]) * (left - from.left)) / (to.left - from.left);
    const lanes = places.filter((place) => place.left === left).flatMap(({ top, height }) => [top - space / 2, top + height + space / 2]);
    const lane = lanes.reduce((best, other) => (Math.abs(other - straight) < Math.abs(best - straight) ? other : best));
    const [near, far] = goesLeft ? [left + width, left] : [left, left + width];
    path += `${curveTo([near, lane])} H${far}`;
    at = [far, lane];
  }
  return path + curveTo(end);
}

/** @param {number[]} own */
function schemaDiagram(own) {
  const { width, gap, row } = SCHEMA;
  const keys = data.keys.filter((key) => own.includes(key.table));
  const columns = schemaColumns([...new Set([...own, ...keys.map((key) => key.target)])], keys);
  /** @type {Map<number, SchemaPlace>} */
  const places = new Map();
  const figure = html("figure", { class: `diagram schema${columns.length > 6 ? " actual" : ""}` });
  const boxes = columns.flatMap((column, across) => {
    let top = 12;
    return column.map((table) => {
      const rows = schemaRows(table, own.includes(table), keys);
      const [left, height] = [12 + across * (width + gap), 30 + rows.length * row];
      places.set(table, { left, top, height });
      const box = svg("a", { href: `#?open=table:${table}`, class: own.includes(table) ? "" : "foreign", transform: `translate(${left} ${top})` },
        svg("title", {}, data.tables[table].name), svg("rect", { width, height, rx: 4 }),
        svg("text", { x: 8, y: 17, class: "name" }, clipped(data.tables[table].name, 24)),
        ...rows.map((text, line) => svg("text", { x: 8, y: 34 + line * row }, clipped(text, 26))));
      for (const event of ["pointerenter", "pointerleave", "focus", "blur"]) {
        box.addEventListener(event, () => {
          const isPointedAt = box.matches(":hover, :focus");
          for (const arrow of figure.querySelectorAll(`[data-ends~="${table}"]`)) arrow.classList.toggle("lit", isPointedAt);
        });
      }
      top += height + SCHEMA.space;
      return box;
    });
  });
  const arrows = keys.flatMap((key) => {
    const [from, to] = [places.get(key.table), places.get(key.target)];
    if (!from || !to || from === to) return [];
    const path = schemaPath(from, to, [...places.values()]);
    const label = `${data.tables[key.table].name} refers to ${data.tables[key.target].name}`;
    return svg("a", { href: `#?open=line:${key.at.join(":")}`, "data-ends": `${key.table} ${key.target}` }, svg("title", {}, label), svg("path", { d: path, "marker-end": "url(#key-head)" }));
  });
  const size = [columns.length * (width + gap), Math.max(...[...places.values()].map(({ top, height }) => top + height)) + 12];
  const head = svg("marker", { id: "key-head", viewBox: "0 0 10 10", refX: 10, refY: 5, markerWidth: 7, markerHeight: 7, orient: "auto" }, svg("polygon", { points: "0,1 10,5 0,9" }));
  return fill(figure, {}, [svg("svg", { width: size[0], height: size[1], viewBox: `0 0 ${size.join(" ")}` }, head, ...arrows, ...boxes)]);
}

/**
 * Puts tables that keys join next to each other, so that a large group splits into parts that make sense.
 * @param {number[]} tables
 */
function relatedTogether(tables) {
  const inner = data.keys.filter((key) => tables.includes(key.table) && tables.includes(key.target));
  const ends = groupBy(inner.flatMap((key) => [[key.table, key.target], [key.target, key.table]]), ([near]) => near);
  const degree = (/** @type {number} */ table) => ends.get(table)?.length ?? 0;
  /** @type {Set<number>} */
  const ordered = new Set();
  for (const hub of [...tables].sort((one, other) => degree(other) - degree(one))) {
    ordered.add(hub);
    for (const [, far] of ends.get(hub) ?? []) ordered.add(far);
  }
  return [...ordered];
}

/** @param {HTMLElement} holder @param {URLSearchParams} state */
function drawSchema(holder, state) {
  const all = [...data.tables.keys()];
  const byOwner = [...groupBy(all, (table) => data.tables[table].owner)].sort((one, other) =>
    Number(one[0] === null) - Number(other[0] === null) || other[1].length - one[1].length);
  /** @type {[string, number[]][]} */
  const groups = all.length <= SCHEMA.wholeUpTo ? [["All", all]] : [];
  for (const [owner, tables] of byOwner) {
    const name = owner === null ? "No use found" : data.components[owner].name;
    const ordered = relatedTogether(tables);
    const parts = Math.ceil(tables.length / SCHEMA.mostTables);
    const size = Math.ceil(tables.length / parts);
    for (let index = 0; index * size < tables.length; index += 1) {
      groups.push([parts > 1 ? `${name} ${index + 1}` : name, ordered.slice(index * size, (index + 1) * size)]);
    }
  }
  const chosen = groups[Number(state.get("schema"))] ?? groups[0];
  holder.replaceChildren(
    html("p", {}, "Tables by the component that does most to them. An arrow is a declared foreign key; a dashed box belongs to another part. Point at a table to see its keys."),
    choices("Parts of the schema", groups.map((group, index) => [group[0], `#access?schema=${index}`, group === chosen])),
    schemaDiagram(chosen[1]));
}
