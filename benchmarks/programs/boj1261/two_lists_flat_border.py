def main():
    width, height = map(int, input().split())
    stride = width + 2
    text = "#" * stride
    for _ in range(height):
        text += "#" + input().strip() + "#"
    text += "#" * stride
    start, goal = stride + 1, height * stride + width
    used = bytearray(len(text))
    used[start] = 1
    today, walls = [start], 0
    while True:
        tomorrow = []
        for p in today:
            if p == goal:
                return walls
            for q in (p + 1, p - 1, p + stride, p - stride):
                if text[q] == "#" or used[q]:
                    continue
                used[q] = 1
                (today if text[q] == "0" else tomorrow).append(q)
        today = tomorrow
        walls += 1


print(main())
