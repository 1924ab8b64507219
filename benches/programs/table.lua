local n = 2000
local a, b = {}, {}
for i = 0, n do
  a[i] = i * i % 7
  b[i] = i * 5 % 11
end
local table = {}
for i = 0, n do
  local line = {}
  for j = 0, n do
    line[j] = 0
  end
  table[i] = line
end
for i = 1, n do
  for j = 1, n do
    if a[i] == b[j] then
      table[i][j] = table[i - 1][j - 1] + 1
    elseif table[i - 1][j] > table[i][j - 1] then
      table[i][j] = table[i - 1][j]
    else
      table[i][j] = table[i][j - 1]
    end
  end
end
print(table[n][n])
