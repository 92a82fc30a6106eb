import Foundation
import LayoutshotPixels
import Testing

/// Each element has a colour of its own, so the box around a colour is where that element was drawn.
struct PixelsMatchFramesTests {
    private static let scale: Double = 2

    private static func colour(kind: String, section: Int, item: Int) -> Int {
        (["cell": 0xFF, "badge": 0x80][kind] ?? 0x10) << 16 | (section * 0x60) << 8 | item * 0x10
    }

    private static func hex(_ kind: String, _ section: Int, _ item: Int) -> String {
        "'#" + String(0x100_0000 + colour(kind: kind, section: section, item: item), radix: 16).dropFirst() + "'"
    }

    private static func items(_ section: Int, count: Int) -> String {
        (0..<count).map { "{own: \(hex("cell", section, $0)), dot: \(hex("badge", section, $0))}" }.joined(
            separator: ", ")
    }

    private static let scene: String = """
        device: {width: 200, height: 300, scale: 2, safeArea: {top: 20}}
        background: white
        sections:
          - id: carousel
            items: [\(items(0, count: 5))]
            layout:
              group: {type: horizontal, width: 90, height: 80, subitems: [{contentInsets: 4}]}
              orthogonalScrollingBehavior: continuous
              effects: [{at: 0, scale: 1}, {at: 0.6, scale: 0.5}]
          - fields: {own: \(hex("header", 1, 0))}
            items: [\(items(1, count: 15))]
            layout:
              contentInsets: {top: 10, leading: 10, trailing: 25}
              interGroupSpacing: 15
              group:
                type: horizontal
                height: 70
                count: 3
                interItemSpacing: 13
                subitem:
                  supplementaryItems:
                    - {elementKind: badge, width: 12, height: 12,
                       containerAnchor: {edges: [top, trailing], fractionalOffset: [0.3, -0.3]}}
              boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 24, pinToVisibleBounds: true}]
        templates:
          cell: {background: "{own}"}
          header: {background: "{own}"}
          badge: {background: "{dot}"}
        """

    @Test(arguments: [
        "--offset 0", "--offset 0 --section-offset carousel=120", "--offset 150",
        "--offset 25 --section-offset 0=47 --direction rtl", "--offset bottom --direction rtl",
    ])
    func everyElementIsWhereFramesSays(flags: String) throws {
        let space = try Workspace(scene: Self.scene)
        try space.succeed("render scene.yaml -o a.png " + flags)
        let picture: Bitmap = try space.picture("a.png")
        let elements: [PrintedFrames.Element] = try space.frames(flags).elements
        #expect(Set(elements.map(\.kind)) == ["cell", "badge", "header"])
        let drawn: [Int: CGRect] = Self.boxes(in: picture)
        let boxes: [CGRect] = elements.map { Self.pixels(of: $0.screenFrame) }
        for (place, element) in elements.enumerated() {
            let colour: Int = Self.colour(kind: element.kind, section: element.section, item: element.item)
            let name: String = "\(element.kind) \(element.section).\(element.item)"
            let stray: Bool = drawn[colour].map { !boxes[place].integral.contains($0) } ?? false
            #expect(!stray, "\(name) is drawn outside its frame")
            // A scaled cell's edge pixels are blended, so they are left out; anything else is exact.
            let slack: CGFloat = element.section == 0 ? 1.5 : 0
            let inside: CGRect = boxes[place].insetBy(dx: slack, dy: slack)
            let wrong: [CGPoint] = Self.probes(in: inside, of: picture).filter { point in
                !boxes[(place + 1)...].contains { $0.contains(point) }
                    && picture.rgb(Int(point.x), Int(point.y)) != colour
            }
            #expect(wrong == [], "\(name) does not fill its frame")
        }
    }

    @Test func thatSceneReallyPinsAndScales() throws {
        let space = try Workspace(scene: Self.scene)
        #expect(try space.frames("--offset 150").elements.first { $0.kind == "header" }?.screenFrame[1] == 20)
        // Its centre is 55 from the middle of 200, so it has gone 0.275 / 0.6 of the way to half its size.
        let width: Double? = try space.frames("").elements.first { $0.section == 0 && $0.item == 0 }?.screenFrame[2]
        #expect(abs((width ?? 0) - 82 * (1 - 0.5 * 0.275 / 0.6)) < 0.01)
    }

    private static func pixels(of frame: [Double]) -> CGRect {
        CGRect(x: frame[0] * scale, y: frame[1] * scale, width: frame[2] * scale, height: frame[3] * scale)
    }

    /// The centres of the pixels at the corners, edges and middle of the visible part of `box`.
    private static func probes(in box: CGRect, of picture: Bitmap) -> [CGPoint] {
        let seen: CGRect = box.intersection(CGRect(x: 0, y: 0, width: picture.width, height: picture.height))
        guard seen.width >= 1, seen.height >= 1 else { return [] }
        return [seen.minX + 0.5, seen.midX, seen.maxX - 0.5].flatMap { x in
            [seen.minY + 0.5, seen.midY, seen.maxY - 0.5].map { CGPoint(x: x, y: $0) }
        }
    }

    private static func boxes(in picture: Bitmap) -> [Int: CGRect] {
        var boxes: [Int: CGRect] = [:]
        for y in 0..<picture.height {
            var start: Int = 0
            for x in 1...picture.width where x == picture.width || picture.rgb(x, y) != picture.rgb(start, y) {
                let run = CGRect(x: start, y: y, width: x - start, height: 1)
                boxes[picture.rgb(start, y)] = run.union(boxes[picture.rgb(start, y)] ?? run)
                start = x
            }
        }
        return boxes
    }
}
