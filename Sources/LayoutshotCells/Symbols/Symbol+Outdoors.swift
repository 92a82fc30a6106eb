import Foundation

extension Symbol {
    /// Travel, places and weather.
    static let outdoors: [String: Symbol] = {
        let cloud: String = """
            M 7 15.4 C 4.3 15.4 2.6 13.8 2.6 11.6 C 2.6 9.7 3.9 8.3 5.9 7.9 C 6.3 5 8.5 3 11.4 3 C 14 3 16 4.6 16.8 6.9
            C 19.5 7 21.4 8.7 21.4 11.1 C 21.4 13.6 19.6 15.4 17 15.4 Z
            """
        let twins: [String: Twin] = [
            "cloud.rain": Twin(cloud, beside: "M 8 18.4 6.6 21.4 M 12.6 18.4 11.2 21.4 M 17.2 18.4 15.8 21.4"),
            "car": Twin(
                "M 2.8 17 2.8 12.6 4.6 10.2 19.4 10.2 21.2 12.6 21.2 17 Z", dots: "O 6.6 13.6 1.4 O 17.4 13.6 1.4",
                beside: "M 4.6 10.2 6.6 5 17.4 5 19.4 10.2 R 3.6 17 1.4 2.4 0.4 R 19 17 1.4 2.4 0.4"),
            "tram": Twin(
                "R 5.4 5.4 13.2 13 2.8", dots: "R 7.6 7.8 8.8 4.6 1 O 8.8 15.2 1.1 O 15.2 15.2 1.1",
                beside: "M 8.6 2.2 15.4 2.2 M 12 2.2 12 5.4 M 8.6 18.6 6.6 21.8 M 15.4 18.6 17.4 21.8"),
            "location": Twin("M 20.4 3.6 12.8 20.6 12 12 3.4 11.2 Z"),
            "map": Twin(
                "M 2.8 6.6 9 3.6 15 6.6 21.2 3.6 21.2 17.4 15 20.4 9 17.4 2.8 20.4 Z",
                lines: "M 9 3.6 9 17.4 M 15 6.6 15 20.4"),
            "safari": Twin(Outline.circle, dots: "M 17.2 6.8 14 14 6.8 17.2 10 10 Z O 12 12 1.2"),
        ]
        let arm = Symbol("M 6.6 12 C 6.6 6 10 2.8 16 2.6")
        let storm: Symbol = Symbol("O 12 12 5.4").adding(arm).adding(arm.turned(by: 180))
        let branch = Symbol("M 12 12 12 2.4 M 9.2 4.4 12 6.8 14.8 4.4").thickened(by: 0.85)
        let flake: Symbol = (1..<6).reduce(branch) { $0.adding(branch.turned(by: CGFloat($1) * 60)) }
        let single: [String: Symbol] = [
            "airplane": Symbol(
                fill: """
                    M 22.8 12 C 22.8 10.9 21.4 10.3 19.6 10.3 L 15.2 10.3 9.6 2.6 7.4 2.6 10.4 10.3 5.4 10.6 3.2 7.8 1.4
                    7.8 2.8 12 1.4 16.2 3.2 16.2 5.4 13.4 10.4 13.7 7.4 21.4 9.6 21.4 15.2 13.7 19.6 13.7 C 21.4 13.7
                    22.8 13.1 22.8 12 Z
                    """),
            "mappin.and.ellipse": Symbol(
                "M 12 8 12 17 M 8 14.6 C 0.6 16 2.6 21.2 12 21.2 C 21.4 21.2 23.4 16 16 14.6", fill: "O 12 5.6 3.5"),
            "network": Symbol(
                Outline.circle + " M 8.4 3.6 C 7.4 11 11.4 17 18.4 18.6 M 3.4 15.4 C 7 10 13 7.8 20.4 8.6",
                fill: "O 9 10.6 2 O 15.4 8.4 1.7 O 13.6 16.6 1.7"),
            "tropicalstorm": storm, "hurricane": storm.adding(Symbol(fill: "O 12 12 2.4")),
            "tornado": Symbol(
                "M 3 4 21 4 M 4.6 8.2 17.6 8.2 M 8 12.4 17.6 12.4 M 11 16.6 17.4 16.6 M 10.6 20.6 13.6 20.6"),
            "snowflake": flake, "snow": flake,
        ]
        return single.merging(table(of: twins)) { own, _ in own }
    }()
}
