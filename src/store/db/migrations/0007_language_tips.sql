-- Who has been told, in which server, that an admin can choose its language.
CREATE TABLE language_tips (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    PRIMARY KEY (player, guild)
);
