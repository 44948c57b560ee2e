"""chase: a pursuit along a route, with pools of d6. See docs/rules/chase.md."""
