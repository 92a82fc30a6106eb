import Layoutshot
import Testing

struct SweepChangeTests {
    @Test func aMistakeThatHoldsForAFewWidthsIsFound() throws {
        let scene = try Scene(
            parsing: """
                sections:
                  - items: 4
                    layout:
                      group: {type: horizontal, height: 50, subitems: [{}]}
                      when:
                        - minWidth: 350
                          maxWidth: 360
                          boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 30, extendsBoundary: false}]
                """)
        #expect(try scene.lint(widths: 340...370).findings.map(\.rule) == [.overlap])
        #expect(try scene.lint(widths: 361...370).isClean)
    }
}
