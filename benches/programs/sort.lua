local items = {}
local seed = 1
for place = 1, 400000 do
  seed = seed * 48271 % 2147483647
  items[place] = seed
end

local function sort(low, high)
  if low >= high then
    return
  end
  local pivot = items[(low + high) // 2]
  local i = low
  local j = high
  while i <= j do
    while items[i] < pivot do
      i = i + 1
    end
    while items[j] > pivot do
      j = j - 1
    end
    if i <= j then
      items[i], items[j] = items[j], items[i]
      i = i + 1
      j = j - 1
    end
  end
  sort(low, j)
  sort(i, high)
end

sort(1, #items)
print(items[200001])
