/** The uses of the menus' map that borrow nothing from the game, since they need the other buttons. */
export const unborrowing = /* @__PURE__ */ new WeakSet<object>();
