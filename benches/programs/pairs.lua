local seed = 1
local pairs = {}
for n = 1, 200000 do
  seed = seed * 48271 % 2147483647
  pairs[n] = { seed % 1000, "name" .. n }
end
table.sort(pairs, function(a, b)
  if a[1] ~= b[1] then
    return a[1] < b[1]
  end
  return a[2] < b[2]
end)
print(pairs[1][2] .. " " .. pairs[100001][2] .. " " .. pairs[200000][2])
