def main() -> None:
    longest = 0
    for start in range(1, 100001):
        n = start
        length = 0
        while n != 1:
            if n % 2 == 0:
                n = n // 2
            else:
                n = 3 * n + 1
            length = length + 1
        if length > longest:
            longest = length
    print(longest)


main()
