local seed = 1
local page = {}
for _ = 1, 1000 do
  local words = {}
  for _ = 1, 20 do
    seed = seed * 48271 % 2147483647
    words[#words + 1] = "word" .. seed % 5000
  end
  page[#page + 1] = table.concat(words, " ")
end

local counts = {}
for _ = 1, 100 do
  for _, line in ipairs(page) do
    for word in line:gmatch("%S+") do
      counts[word] = (counts[word] or 0) + 1
    end
  end
end
local size, most = 0, 0
for _, count in pairs(counts) do
  size, most = size + 1, math.max(most, count)
end
print(size .. " " .. most)
