extension Symbol {
    /// Punctuation, digits, lines and plain frames.
    static let marks: [String: Symbol] = {
        let lines = Symbol("M 3 6.5 21 6.5 M 3 12 21 12 M 3 17.5 21 17.5")
        let narrowing = Symbol("M 3 6.5 21 6.5 M 6 12 18 12 M 9 17.5 15 17.5")
        let six = Symbol("O 12 15 5 M 16 5.6 C 12.5 2 7 4.4 7 12 L 7 15", width: 14)
        let quote = Symbol("M 9.7 10.5 C 9.9 14 8.4 16 5.8 17", fill: "O 7 10 3.6")
        let portrait: String = "R 4.6 2.4 14.8 19.2 2.6"
        let frames: [String: Twin] = [
            "square": Twin(Outline.square), "app": Twin(Outline.app), "rectangle": Twin(Outline.rectangle),
            "rectangle.portrait": Twin(portrait), "triangle": Twin(Outline.triangle), "octagon": Twin(Outline.octagon),
            "diamond": Twin(Outline.diamond), "seal": Twin(Outline.seal), "shield": Twin(Outline.shield),
            "list.bullet.rectangle.portrait": Twin(
                portrait, lines: "M 11.8 7.6 15.8 7.6 M 11.8 12 15.8 12 M 11.8 16.4 15.8 16.4",
                dots: "O 8.5 7.6 1.1 O 8.5 12 1.1 O 8.5 16.4 1.1"),
            "rectangle.stack": Twin("R 2.8 9.4 18.4 11.6 2.4", beside: "M 5 6.1 19 6.1 M 7.2 3 16.8 3"),
            "square.stack.3d.up": Twin(
                "M 12 2.8 20.8 7.6 12 12.4 3.2 7.6 Z",
                beside: "M 3.2 12.1 12 16.9 20.8 12.1 M 3.2 16.5 12 21.3 20.8 16.5"),
        ]
        let single: [String: Symbol] = [
            "exclamationmark": Symbol("M 12 4 12 14.2", fill: "O 12 19.6 1.9", width: 8).thickened(by: 1.2),
            "questionmark": Symbol(
                "M 7.4 8 C 7.6 2.2 16.6 2.2 16.6 7.8 C 16.6 11.4 11.8 11.2 11.8 15", fill: "O 11.8 20 1.7", width: 14),
            "info": Symbol("M 9.6 10 12.2 10 12.2 20 M 9 20 15.4 20", fill: "O 11.9 4.6 1.9", width: 12),
            "number": Symbol("M 10.4 3.5 7.2 20.5 M 16.8 3.5 13.6 20.5 M 4.8 8.8 20.4 8.8 M 3.6 15.2 19.2 15.2"),
            "at": Symbol("O 11.8 12 3.9 M 15.8 7.9 15.8 13.6 C 15.8 17.4 21.2 17 21.2 12 B 12 12 9.2 0 -295"),
            "dollarsign": Symbol(
                """
                M 16.4 8 C 15.6 4.2 7.8 4.2 7.8 8.4 C 7.8 12.8 16.6 10.8 16.6 15.6 C 16.6 19.8 8.2 19.8 7.4 16
                M 12 2.6 12 21.4
                """, width: 14),
            "percent": Symbol("O 7 7.2 3 O 17 16.8 3 M 18.4 4 5.6 20"),
            "function": Symbol(
                """
                M 2.2 20 C 8 21.6 4.4 2.6 10.6 4 M 3.6 10 9.2 10 M 13.2 8.6 C 11 12 11 16 13.2 19.4 M 20.6 8.6 C 22.8 12
                22.8 16 20.6 19.4 M 15 11.6 18.8 16.4 M 18.8 11.6 15 16.4
                """
            ).thickened(by: 0.85),
            "textformat.size": Symbol(
                "M 2 19 5.4 10 8.8 19 M 3.2 16.2 7.6 16.2 M 11.6 19 16.8 4.8 22 19 M 13.4 14.4 20.2 14.4"),
            "character": Symbol("M 5.6 20 12 4 18.4 20 M 7.8 14.8 16.2 14.8", width: 17),
            "quote": quote.adding(quote.scaled(by: 1, x: 22)),
            "line.3.horizontal": lines, "line.horizontal.3": lines,
            "line.3.horizontal.decrease": narrowing, "line.horizontal.3.decrease": narrowing,
            "text.alignleft": Symbol("M 3 4.8 21 4.8 M 3 9.6 14 9.6 M 3 14.4 21 14.4 M 3 19.2 14 19.2"),
            "slider.horizontal.3": Symbol(
                """
                M 2.6 5.4 13.2 5.4 O 15.4 5.4 2.2 M 17.6 5.4 21.4 5.4 M 2.6 12 6.2 12 O 8.4 12 2.2 M 10.6 12 21.4 12
                M 2.6 18.6 13.2 18.6 O 15.4 18.6 2.2 M 17.6 18.6 21.4 18.6
                """),
            "largecircle.fill.circle": Symbol(Outline.circle, fill: "O 12 12 6.4"),
            "0": Symbol("R 7 4 10 16 5", width: 14),
            "1": Symbol("M 8.6 7.2 13.4 4 13.4 20", width: 14),
            "2": Symbol("M 7.2 8.4 C 7.2 2.4 16.6 2.6 16.6 8.2 C 16.6 11.6 12 14.6 7.4 20 L 17 20", width: 14),
            "3": Symbol("A 12 7.8 3.9 200 450 B 12 15.9 4.2 270 520", width: 14),
            "4": Symbol("M 14.8 20 14.8 4 6.4 16 17.8 16", width: 14),
            "5": Symbol("M 16 4 8.6 4 B 11.9 15 5 225 510", width: 14),
            "6": six, "7": Symbol("M 7 4 17 4 10 20", width: 14),
            "8": Symbol("O 12 7.7 3.7 O 12 15.7 4.3", width: 14), "9": six.turned(by: 180),
        ]
        return single.merging(table(of: frames)) { own, _ in own }
    }()
}
