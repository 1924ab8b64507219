local longest = 0
for start = 1, 100000 do
  local n = start
  local length = 0
  while n ~= 1 do
    if n % 2 == 0 then
      n = n // 2
    else
      n = 3 * n + 1
    end
    length = length + 1
  end
  if length > longest then
    longest = length
  end
end
print(longest)
