def sort(items: list[int], low: int, high: int) -> None:
    if low >= high:
        return
    pivot = items[(low + high) // 2]
    i = low
    j = high
    while i <= j:
        while items[i] < pivot:
            i = i + 1
        while items[j] > pivot:
            j = j - 1
        if i <= j:
            items[i], items[j] = items[j], items[i]
            i = i + 1
            j = j - 1
    sort(items, low, j)
    sort(items, i, high)


def main() -> None:
    items = []
    seed = 1
    for _ in range(400000):
        seed = seed * 48271 % 2147483647
        items.append(seed)
    sort(items, 0, len(items) - 1)
    print(items[200000])


main()
