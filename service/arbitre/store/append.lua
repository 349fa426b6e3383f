-- Appends to a game, all or nothing, and returns the value of an AppendResult.
local log, pages, notes = KEYS[1], KEYS[2], KEYS[3]
-- The short values come as one JSON list, since the client pays for each argument.
local ttl, channel, key, after, pages_kept, count = unpack(cjson.decode(ARGV[1]))
local receipt, closed, last_line = unpack(ARGV, 2, 4)
local first = 5 -- Then come the lines, and then each new page after its number.

local moved = redis.call('LINDEX', log, -1) ~= last_line
-- This very write has landed already, and its reply was lost.
if moved and redis.call('LINDEX', log, after + 1) == ARGV[first] then return 1 end
if key ~= '' and redis.call('HEXISTS', notes, 'key:' .. key) == 1 then return 2 end
if moved then return 3 end

-- A Redis that is out of memory refuses a script's first write, and never a later one.
local last = first + count - 1
for i = first, last, 1000 do redis.call('RPUSH', log, unpack(ARGV, i, math.min(i + 999, last))) end
redis.call('ZREMRANGEBYRANK', pages, pages_kept, -1)
for i = last + 1, #ARGV, 2 do redis.call('ZADD', pages, ARGV[i], ARGV[i + 1]) end
if closed == '' then redis.call('HDEL', notes, 'closed') else redis.call('HSET', notes, 'closed', closed) end
if key ~= '' then redis.call('HSET', notes, 'key:' .. key, receipt) end
for _, name in ipairs(KEYS) do redis.call('EXPIRE', name, ttl) end
-- A user with no channels may not publish. Its listeners poll instead.
redis.pcall('PUBLISH', channel, after + count)
return 1
