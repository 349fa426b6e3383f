-- Each thread sends the lines of its own file in order: method, path, token, key and body.
-- One connection can get most of the echo's time and run out of lines, so it then starts again.
local threads, path, next_line = 0, nil, nil

function setup(thread)
  thread:set("number", threads)
  threads = threads + 1
end

function init(args)
  path = args[1] .. "/" .. number
  next_line = io.lines(path)
end

function request()
  local line = next_line()
  if not line then
    next_line = io.lines(path)
    line = next_line()
  end
  local method, route, token, key, body = line:match("(%S+) (%S+) (%S+) (%S+) (.*)")
  return wrk.format(method, route, {Authorization = "Bearer " .. token, ["Idempotency-Key"] = key}, body)
end

function done(summary)
  local e = summary.errors
  print(summary.requests, summary.duration, e.status + e.connect + e.read + e.write + e.timeout)
end
