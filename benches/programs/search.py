def search(n: int) -> int:
    distance = []
    for r in range(n):
        line = []
        for c in range(n):
            if (r * 7 + c * 3) % 11 == 5:
                line.append(-2)
            else:
                line.append(-1)
        distance.append(line)
    ways = [[-1, 0], [0, 1], [1, 0], [0, -1]]
    queue = [[0, 0]]
    head = 0
    distance[0][0] = 0
    while head < len(queue):
        here = queue[head]
        head = head + 1
        for way in ways:
            r = here[0] + way[0]
            c = here[1] + way[1]
            if r >= 0 and r < n and c >= 0 and c < n and distance[r][c] == -1:
                distance[r][c] = distance[here[0]][here[1]] + 1
                queue.append([r, c])
    return len(queue)


print(sum(search(300) for _ in range(10)))
