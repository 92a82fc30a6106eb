import Foundation

extension Symbol {
    /// Everyday things.
    static let things: [String: Symbol] = {
        let eye: String = "M 1.8 12 C 6.4 3.2 17.6 3.2 22.2 12 C 17.6 20.8 6.4 20.8 1.8 12 Z"
        let twins: [String: Twin] = [
            "tag": Twin("M 12.6 3.2 20.8 3.2 20.8 11.4 11 21.2 2.8 13 Z", dots: "O 16.6 7.4 1.4"),
            "pin": Twin(
                """
                M 7.6 2.8 16.4 2.8 14.6 5.6 15 10.4 C 17 11.4 18.2 13 18.2 15 L 5.8 15 C 5.8 13 7 11.4 9 10.4 L
                9.4 5.6 Z
                """,
                beside: "M 12 15 12 21.8"),
            "cart": Twin(
                "M 5.8 6.6 21.4 6.6 19.8 13 6.8 13 Z",
                beside: "M 2 3.8 5.3 3.8 7.4 16.4 19.4 16.4 O 8.8 20 0.7 O 17.8 20 0.7"),
            "creditcard": Twin(Outline.rectangle, lines: "M 2.2 9.2 21.8 9.2", dots: "R 5.2 13.4 4.2 3 0.8"),
            "gift": Twin(
                "R 3.2 7.6 17.6 4 1.2 M 4.8 13.4 19.2 13.4 B 17.2 19 2 0 90 B 6.8 19 2 90 180 Z", lines: "M 12 8 12 21",
                beside:
                    """
                    M 12 7.2 C 5 7.6 6.6 0.6 10.4 3.4 C 11.6 4.4 12 6 12 7.2 C 12 6 12.4 4.4 13.6 3.4 C 17.4 0.6 19
                    7.6 12 7.2
                    """
            ),
            "cube.box": Twin(
                "M 12 2.6 20.6 7.2 20.6 16.8 12 21.4 3.4 16.8 3.4 7.2 Z",
                lines: "M 3.6 7.4 12 12 20.4 7.4 M 12 12 12 21.2 M 7.8 5 16.2 9.6"),
            "lightbulb": Twin(
                "M 9.2 15.8 C 9.2 13 6 12.2 6 8.4 B 12 8.4 6 180 360 C 18 12.2 14.8 13 14.8 15.8 Z",
                beside: "M 9.4 18.8 14.6 18.8 M 10.8 21.6 13.2 21.6"),
            "flask": Twin(
                """
                M 9.6 3 14.4 3 14.4 9.4 19.8 18.4 C 20.6 20 19.8 21 18.2 21 L 5.8 21 C 4.2 21 3.4 20 4.2 18.4 L
                9.6 9.4 Z
                """,
                lines: "M 7.8 14.6 16.2 14.6", beside: "M 8.2 3 15.8 3"),
            "paintpalette": Twin(
                """
                M 12 3.2 C 17.4 3.2 21.6 6.6 21.6 11 C 21.6 17.6 13.4 12.6 14.2 17.6 C 14.6 20 13.4 20.8 11.6 20.8 C 6.4
                20.8 2.4 17 2.4 12 C 2.4 7 6.6 3.2 12 3.2 Z
                """, dots: "O 7 13.6 1.4 O 7.8 8.8 1.4 O 12.2 7 1.4 O 16.8 9.4 1.4"),
            "dice": Twin(
                Outline.square, dots: "O 8 8 1.5 O 16 8 1.5 O 12 12 1.5 O 8 16 1.5 O 16 16 1.5"),
            "flag": Twin(
                "M 5 4.2 C 10 1.8 13.6 6.4 19.6 4 L 19.6 14.2 C 13.6 16.6 10 12 5 14.4 Z", beside: "M 5 14 5 21.4"),
            "crown": Twin("M 2.8 7 8 11.4 12 4.4 16 11.4 21.2 7 19 19 5 19 Z"),
            "trophy": Twin(
                "M 7 3.2 17 3.2 17 8 C 17 16.4 7 16.4 7 8 Z",
                beside: """
                    M 7 5.2 3.4 5.2 C 3.4 9 4.8 11 8 11.6 M 17 5.2 20.6 5.2 C 20.6 9 19.2 11 16 11.6 M 12 14.6 12 20.4
                    M 7.6 20.6 16.4 20.6
                    """),
            "key": Twin(
                "O 12 7 4.6", dots: "O 12 6 1.4", beside: "M 12 11.8 12 21.6 M 12 16.4 15.2 16.4 M 12 20 15.2 20"),
            "lock.open": Twin("R 3 10.5 13 10.3 2.2", beside: "M 13.2 10.5 B 17 6.8 3.8 180 360 L 20.8 9"),
        ]
        let teeth: Symbol = (0..<12).reduce(Symbol("O 12 12 7.4")) { wheel, index in
            wheel.adding(Symbol("M 12 4.2 12 2.5").thickened(by: 1.15).turned(by: CGFloat(index) * 30))
        }
        let spoke = Symbol("M 12 12 19 12")
        var solidGear: Symbol = part("gearshape")
        solidGear.parts[0].fills.segments = solidGear.parts[0].strokes.segments
        let star: Symbol = part("star")
        let single: [String: Symbol] = [
            "gear": teeth.adding(spoke).adding(spoke.turned(by: 120)).adding(spoke.turned(by: 240)),
            "gearshape.fill": solidGear.cutting(Symbol(fill: "O 12 12 3.2")),
            "clock.fill": Symbol(solid: Outline.circle).cutting(Symbol("M 12 6.5 12 12.4 7.6 12.4")),
            "eye": Symbol(eye, fill: "O 12 12 3.9 O 12 12 1.3"),
            "eye.fill": Symbol(solid: eye).cutting(Symbol("O 12 12 3.4")),
            "eyeglasses": Symbol(
                "O 6.2 12 4 O 17.8 12 4 M 10.2 11.2 C 11.2 10.2 12.8 10.2 13.8 11.2 M 1.2 11 2.2 11 M 21.8 11 22.8 11"),
            "trash.fill": Symbol(solid: "M 6 9.4 6.8 20.8 17.2 20.8 18 9.4 Z")
                .cutting(Symbol("M 10 11.6 10.2 18 M 14 11.6 13.8 18").thickened(by: 0.85))
                .adding(Symbol("M 4 6.3 20 6.3 M 9 6.3 9.5 3.2 14.5 3.2 15 6.3")),
            "star.leadinghalf.filled": star.adding(Symbol(fill: "M 12 3 12 17.1 6.2 20.7 7.9 14.1 2.7 9.8 9.5 9.3 Z"))
                .directional,
            "fork.knife": Symbol("M 4.6 3 B 7.6 7.6 3 180 0 L 10.6 3 M 7.6 3 7.6 21 M 18.4 14 18.4 21")
                .adding(Symbol(solid: "M 18.4 3 18.4 14 15.2 14 C 15 9 15.8 5.4 18.4 3 Z")),
        ]
        return single.merging(table(of: twins)) { own, _ in own }
    }()
}
