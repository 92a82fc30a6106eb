extension Symbol {
    /// People, speech and documents.
    static let messages: [String: Symbol] = {
        let closedBook = Twin(
            "M 19 2.8 19 17 5 17 B 7.4 5.2 2.4 180 270 Z", beside: "M 5 17 B 7.2 19 2.2 180 90 L 19 21.2 M 18 17 18 21")
        let twins: [String: Twin] = [
            "doc": Twin(Outline.page, lines: "M 12.2 4 12.2 9.6 17.8 9.6"),
            "doc.text": Twin(
                Outline.page, lines: "M 12.2 4 12.2 9.6 17.8 9.6 M 8.6 13.6 15.4 13.6 M 8.6 17.2 15.4 17.2"),
            "bubble.left": Twin(Outline.speech),
            "text.bubble": Twin(Outline.speech, lines: "M 7 8.4 17 8.4 M 7 12.6 13.6 12.6"),
            "captions.bubble": Twin(
                Outline.speech,
                lines: "M 6.6 9.6 8.6 9.6 M 11.8 9.6 17.4 9.6 M 6.6 13.2 12.2 13.2 M 15.4 13.2 17.4 13.2"),
            "book.closed": closedBook,
            "books.vertical": Twin("R 2.6 6.6 3 14 0.8 R 8.8 3.4 3.6 17.2 0.8 M 15.4 6.4 18.4 5.8 21.4 20 18.4 20.6 Z"),
            "newspaper": Twin(
                "R 3.4 3.8 17.2 16.4 2.6", lines: "M 7.2 8 16.8 8 M 14 12 16.8 12 M 14 16 16.8 16",
                dots: "R 6.4 11.2 5 5.6 0.8"),
            "archivebox": Twin(
                "M 4.4 9.6 19.6 9.6 B 17.2 18 2.4 0 90 B 6.8 18 2.4 90 180 Z", lines: "M 9.2 13.2 14.8 13.2",
                beside: "R 2.8 3.8 18.4 4.2 1.2"),
            "tray": Twin(
                "M 2.6 12.6 8.4 12.6 C 8.8 17 15.2 17 15.6 12.6 L 21.4 12.6 B 19 17 2.4 0 90 B 5 17 2.4 90 180 Z",
                beside: "M 2.6 12.6 6.4 5 17.6 5 21.4 12.6"),
            "phone": Twin(
                """
                M 6.6 3 9.8 7.8 8.2 10.4 C 9.4 12.6 11.4 14.6 13.6 15.8 L 16.2 14.2 21 17.4 C 20 20.4 17.6 21.4 15 20.4
                C 9.8 18.4 5.6 14.2 3.6 9 C 2.6 6.4 3.6 4 6.6 3 Z
                """),
            "hand.thumbsup": thumb,
        ]
        let front: String = "A 6 9.6 2 180 270 L 10.6 7.6 15.4 12.4 B 13.4 19.6 2 0 90 B 6 19.6 2 90 180 Z"
        let rear: String = "R 8.6 2.4 11.4 14 2"
        let answer: String = """
            A 12.4 11.4 2.4 180 270 B 19.8 11.4 2.4 270 360 B 19.8 16 2.4 0 90 L 19 18.4 19 21.2 15.8 18.4
            B 12.4 16 2.4 90 180 Z
            """
        let question: Symbol = Symbol(Outline.speech).scaled(by: 0.74, x: 8.8, y: 9.4)
        let bust: String = "O 12 9.6 3.3 M 6.4 17.6 C 8.6 13.6 15.4 13.6 17.6 17.6 C 14.6 20.8 9.4 20.8 6.4 17.6 Z"
        let filledPortrait: Symbol = Symbol(solid: Outline.circle).cutting(Symbol(fill: bust))
        let nearPerson: String = "O 9 8.2 3.2 M 2.4 19.2 C 2.4 12.6 15.6 12.6 15.6 19.2 Z"
        let farPerson: String = "O 17 8.8 2.6 M 12 19.2 C 12 13.2 22 13.2 22 19.2 Z"
        let single: [String: Symbol] = [
            "message": part("bubble"), "message.fill": part("bubble.fill"),
            "bubble.right": Symbol(Outline.speech).mirrored,
            "bubble.right.fill": Symbol(solid: Outline.speech).mirrored,
            "bubble.left.and.bubble.right": question.behind(Symbol(answer), silhouette: answer),
            "bubble.left.and.text.bubble.right": question.behind(Symbol(answer), silhouette: answer)
                .adding(Symbol("M 13.4 12.3 18.8 12.3 M 13.4 15.2 17 15.2").thickened(by: 0.75)),
            "envelope.fill": Symbol(solid: "R 2.5 5 19 14 2.4").cutting(Symbol("M 2 5.4 12 13.3 22 5.4")),
            "doc.on.doc": Symbol(rear).behind(Symbol(front), silhouette: front),
            "doc.on.doc.fill": Symbol(solid: rear).behind(Symbol(solid: front), silhouette: front),
            "character.book.closed": closedBook.outlined
                .adding(Symbol("M 9.2 13.6 12.2 6.4 15.2 13.6 M 10.2 11.6 14.2 11.6").thickened(by: 0.8)),
            "square.and.pencil": Symbol(
                "M 14 5 B 6.4 7.8 2.8 270 180 B 6.4 17.6 2.8 180 90 B 16.2 17.6 2.8 90 0 L 19 10"
            )
            .adding(Symbol("M 20.8 3.2 11.6 12.4", fill: "M 10.7 11.9 12.1 13.3 9.6 14.4 Z").thickened(by: 1.15)),
            "person.crop.circle": part("person.circle"), "person.crop.circle.fill": filledPortrait,
            "person.circle.fill": filledPortrait,
            "person.2": Symbol(farPerson).behind(Symbol(nearPerson), silhouette: nearPerson),
            "person.2.fill": Symbol(solid: farPerson).behind(Symbol(solid: nearPerson), silhouette: nearPerson),
            "hand.thumbsdown": thumb.outlined.turned(by: 180), "hand.thumbsdown.fill": thumb.filled.turned(by: 180),
            "link": Symbol("M 11 6.8 12.8 5 B 15.9 8.1 4.4 225 405 L 16 14.2 B 12.9 11.1 4.4 45 135").doubled,
            "paperclip": Symbol("M 17.2 8 B 12 17 5.2 0 180 B 10.4 5 3.6 180 360 B 12.2 16.6 1.8 0 180 L 10.4 7.6")
                .turned(by: 45),
        ]
        return single.merging(table(of: twins)) { own, _ in own }
    }()

    private static let thumb: Twin = .init(
        """
        M 8.2 10.6 12.2 3.2 C 14.6 3.2 14.8 5.4 13.8 9.4 L 18.8 9.4 C 20.6 9.4 21.4 10.8 21 12.4 L 19.6 18.2 C 19.2
        19.6 18.4 20.2 17 20.2 L 8.2 20.2 Z R 3 10.6 2 9.6 0.6
        """)
}
