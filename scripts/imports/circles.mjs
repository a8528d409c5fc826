/** The groups of nodes that all reach one another along `edges`, each with the edges inside it. */
export function findCircles(edges) {
  const next = new Map();
  for (const { from, to } of edges) next.set(from, (next.get(from) ?? new Set()).add(to));

  const reach = new Map();
  for (const [node, targets] of next) {
    const reached = new Set(targets);
    for (const other of reached) next.get(other)?.forEach((target) => reached.add(target));
    reach.set(node, reached);
  }

  const circles = [];
  for (const [node, reached] of reach) {
    if (!reached.has(node) || circles.some(({ nodes }) => nodes.includes(node))) continue;
    const nodes = [...reached]
      .filter((other) => reach.get(other)?.has(node))
      .sort((a, b) => a.localeCompare(b));
    const inside = edges.filter(({ from, to }) => nodes.includes(from) && nodes.includes(to));
    circles.push({ nodes, edges: inside });
  }
  return circles;
}
