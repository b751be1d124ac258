// Colyseus imports Express for a server of its own, and ours is Fastify.
module.exports = undefined;
