// The container's health check.
const { ok } = await fetch(`http://127.0.0.1:${process.env.PORT || 3978}/readyz`);
process.exit(ok ? 0 : 1);
