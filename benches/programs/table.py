def main() -> None:
    n = 2000
    a = []
    b = []
    for i in range(n + 1):
        a.append(i * i % 7)
        b.append(i * 5 % 11)
    table = []
    for i in range(n + 1):
        line = []
        for j in range(n + 1):
            line.append(0)
        table.append(line)
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            if a[i] == b[j]:
                table[i][j] = table[i - 1][j - 1] + 1
            elif table[i - 1][j] > table[i][j - 1]:
                table[i][j] = table[i - 1][j]
            else:
                table[i][j] = table[i][j - 1]
    print(table[n][n])


main()
