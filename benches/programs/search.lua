local function search(n)
  local distance = {}
  for r = 0, n - 1 do
    local line = {}
    for c = 0, n - 1 do
      if (r * 7 + c * 3) % 11 == 5 then
        line[c] = -2
      else
        line[c] = -1
      end
    end
    distance[r] = line
  end
  local ways = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } }
  local queue = { { 0, 0 } }
  local head = 1
  distance[0][0] = 0
  while head <= #queue do
    local here = queue[head]
    head = head + 1
    for index = 1, #ways do
      local way = ways[index]
      local r = here[1] + way[1]
      local c = here[2] + way[2]
      if r >= 0 and r < n and c >= 0 and c < n and distance[r][c] == -1 then
        distance[r][c] = distance[here[1]][here[2]] + 1
        queue[#queue + 1] = { r, c }
      end
    end
  end
  return #queue
end

local reached = 0
for _ = 1, 10 do
  reached = reached + search(300)
end
print(reached)
