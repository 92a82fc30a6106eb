extension Symbol {
    /// Media controls, sound and devices.
    static let media: [String: Symbol] = {
        let cone: String = "M 2.6 9.2 6.2 9.2 11 5 11 19 6.2 14.8 2.6 14.8 Z"
        let waves: [String] = ["A 10 12 5.2 -35 35", "A 10 12 8.7 -40 40", "A 10 12 12.2 -43 43"]
        let ahead: [String: Twin] = [
            "": Twin("M 2.8 6.6 11.6 12 2.8 17.4 Z M 13 6.6 21.8 12 13 17.4 Z"),
            ".end": Twin("M 5 5.4 15.6 12 5 18.6 Z R 17.8 5.4 1.2 13.2 0.4"),
        ]
        let twins: [String: Twin] = [
            "stop": Twin("R 5 5 14 14 1.8"),
            "playpause": Twin("M 2.8 6.4 11.8 12 2.8 17.6 Z R 15.2 6.4 1.2 11.2 0.4 R 20 6.4 1.2 11.2 0.4"),
            "speaker": Twin("M 7.4 9.2 11 9.2 15.8 5 15.8 19 11 14.8 7.4 14.8 Z"),
            "speaker.wave.1": Twin(cone, beside: waves[0]),
            "speaker.wave.2": Twin(cone, beside: waves.prefix(2).joined(separator: " ")),
            "speaker.wave.3": Twin(cone, beside: waves.joined(separator: " ")),
            "mic": Twin(
                "R 9 2.6 6 11.6 3", beside: "M 5.4 10 B 12 11.2 6.6 180 0 L 18.6 10 M 12 18 12 21.4 M 8 21.4 16 21.4"),
            "hifispeaker": Twin("R 5.4 2.4 13.2 19.2 2.4", lines: "O 12 14.8 3.1", dots: "O 12 7.2 1.8"),
            "tv": Twin("R 2.2 4 19.6 12.8 2", beside: "M 7.6 20.4 16.4 20.4"),
            "video": Twin("R 2.2 6 13.6 12 2.6 M 18.4 10 22 7.4 22 16.6 18.4 14 Z"),
            "film": Twin(
                Outline.rectangle, lines: "M 9 12 15 12",
                dots: """
                    R 4.4 7 2.2 2.2 0.4 R 4.4 10.9 2.2 2.2 0.4 R 4.4 14.8 2.2 2.2 0.4
                    R 17.4 7 2.2 2.2 0.4 R 17.4 10.9 2.2 2.2 0.4 R 17.4 14.8 2.2 2.2 0.4
                    """),
        ]
        let loop = Symbol("M 3.4 11.4 B 7.4 10.6 4 180 270 L 17 6.6").adding(Symbol(solid: "M 17 4.2 20.6 6.6 17 9 Z"))
        let radio = Symbol("A 12 9.6 5 -42 42 A 12 9.6 9 -46 46")
        let photo = Symbol(
            "R 6.4 8.4 15.6 12 2.2 M 7 18.4 11.2 14.8 13.6 16.8 16.8 13.6 21.6 17.6", fill: "O 10.8 11.8 1.2")
        let photoEdge: String = "R 6.4 8.4 15.6 12 2.2"
        let back = Symbol("R 2 3.8 15.6 12 2.2")
        var symbols: [String: Symbol] = [
            "shuffle": Symbol(
                "M 2.6 7 4.6 7 C 10.4 7 10.2 17 16 17 L 18 17 M 2.6 17 4.6 17 C 10.4 17 10.2 7 16 7 L 18 7"
            ).adding(Symbol(solid: "M 18 4.6 21.6 7 18 9.4 Z M 18 14.6 21.6 17 18 19.4 Z")),
            "repeat": loop.doubled,
            "airplayaudio": Symbol("A 12 11.4 9 130 410 A 12 11.4 5 140 400", fill: "O 12 11.4 1.6")
                .adding(Symbol(solid: "M 12 16.2 16 21 8 21 Z")),
            "headphones": Symbol("M 3.6 16 B 12 11.8 8.4 180 360 L 20.4 16")
                .adding(Symbol(solid: "R 4.6 14 2.8 6.4 1.2 R 16.6 14 2.8 6.4 1.2")),
            "music.mic": Symbol("M 11.6 8.6 3.6 18 6 20.4 15.4 12.4 M 12 15.6 12 21.6", fill: "O 16.4 7.6 4.6"),
            "music.note.list": Symbol(
                "M 2.6 6 11.4 6 M 2.6 10.4 11.4 10.4 M 2.6 14.8 7.4 14.8 M 16 17.8 16 4.4 21 3.2 21 6.4 16 7.6",
                fill: "O 13.6 18 3.2"),
            "iphone": Symbol("R 6.4 2.2 11.2 19.6 2.6 M 10.8 5 13.2 5", width: 16),
            "ipad": Symbol("R 4.2 2.2 15.6 19.6 2.2 M 10 18.8 14 18.8", width: 20),
            "laptopcomputer": Symbol("R 4.2 5.4 15.6 11 1.4 M 1.6 18.6 22.4 18.6"),
            "server.rack": Symbol(
                Outline.rectangle + " M 2.4 9.5 21.6 9.5 M 2.4 14.5 21.6 14.5", fill: "O 18 7.1 1 O 18 12 1 O 18 16.9 1"
            ),
            "antenna.radiowaves.left.and.right": Symbol("M 12 10 12 21", fill: "O 12 9.6 2").adding(radio)
                .adding(radio.mirrored),
            "dot.radiowaves.right": Symbol("A 6 12 6.4 -42 42 A 6 12 11.6 -46 46", fill: "O 6.6 12 2.4", width: 18),
            "photo.fill": Symbol(solid: "R 2.5 4.5 19 15 2.6")
                .cutting(
                    Symbol(fill: "O 8 9.2 1.9 M 3.6 17 8.5 13 11.5 15.2 15.5 10.8 20.4 15.4 20.4 18.4 3.6 18.4 Z")),
            "photo.on.rectangle": back.behind(photo, silhouette: photoEdge),
            "photo.on.rectangle.angled": back.scaled(by: 1, x: 12.4, y: 11.6).turned(by: -10)
                .behind(photo, silhouette: photoEdge),
        ]
        for (ending, twin) in ahead {
            for (fill, symbol) in [("", twin.outlined), (".fill", twin.filled)] {
                symbols["forward" + ending + fill] = symbol
                symbols["backward" + ending + fill] = symbol.mirrored
            }
        }
        return symbols.merging(table(of: twins)) { own, _ in own }
    }()
}
