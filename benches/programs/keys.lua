local seed = 1
local present = {}
for round = 1, 3000000 do
  seed = seed * 48271 % 2147483647
  local key = seed % 100000 * 1009
  if present[key] then
    present[key] = nil
  else
    present[key] = round
  end
end
local size, total = 0, 0
for _, round in pairs(present) do
  size, total = size + 1, total + round
end
print(size .. " " .. total)
